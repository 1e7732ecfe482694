import { Engine, follow, shortestAngle } from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import { everyFrame } from '../shared/frames.js';
import { clips } from './clips.js';
import { onWave, readSteering } from './input.js';
import { createWorld, robot } from './world.js';

const engine = new Engine();
const world = createWorld(engine);

// The clips' own strides carry the robot.
const hero = new AnimationComponent(robot, {
  clips,
  engine,
  rootMotion: 'Hips',
});

// Each clip stands at the speed that it shows.
const gait = hero.blend({ Idle: 0, Walk: 1.5, Run: 4 });
const pace = follow(gait, ['value'], {
  duration: 450,
  ease: 'cubicOut',
  engine,
});
hero.on('step', ({ data: leg }) => world.leaveFootprint(leg));

// Only the upper body waves, so the legs go on.
onWave(() => {
  hero.play('Wave', {
    layer: 1,
    mask: 'Spine',
    fade: 200,
    fadeOut: 300,
  });
  world.greetFriends();
});

everyFrame((ms) => {
  const { speed, heading } = readSteering();
  const { y } = robot.rotation;
  const turn = shortestAngle(y, heading ?? y) - y;
  robot.rotation.y += turn * (1 - Math.exp(-ms / 90));
  pace.to(speed);
  engine.update(ms);
  world.render(gait.value, ms);
});
