import {
  animate,
  Engine,
  flash,
  follow,
  punch,
  Scope,
  set,
  shake,
  spring,
} from 'tweenlane';
import { everyFrame } from '../shared/frames.js';
import { addPoint, connectControls, showCount } from './hud.js';
import { around, beyond, createLevel, draw, scatter } from './level.js';

const engine = new Engine();
const scene = new Scope({ engine }); // The UI is outside it, and goes on.
let level, camera;

function build() {
  level = createLevel();
  camera = follow(level.view, ['x', 'y'], { stiffness: 40, damping: 12 });
  animate(
    level.slimes,
    { scale: 1 },
    { from: { scale: 0 }, stagger: 40, ease: 'backOut' },
  );
  level.slimes.forEach(roam);
}

function roam(slime) {
  const duration = 900 + Math.random() * 900;
  animate(slime.body, [{ y: -18 }, { y: 0 }], {
    duration: duration / 3,
    loop: 2,
  });
  animate(slime, around(slime, 110), {
    duration,
    onComplete: () => roam(slime),
  });
}

function dash(goal) {
  const struck = level.aim(goal);
  spring(level.hero, goal, {
    stiffness: 110,
    damping: 15,
    onChange: () => struck().forEach(hit),
  });
}

function hit(slime) {
  // Offsets lie on top of whatever is moving, and leave nothing behind.
  flash(slime.skin, 'white', 260);
  punch(slime.body, { scale: { x: 0.7, y: -0.5 } }, 600);
  shake(level.view, { x: 12, y: 9 }, 300);
  spring(slime, beyond(level.hero, slime), {
    duration: 700,
    onComplete: () => roam(slime),
  });

  // Pooled sparks may still be flying. There is nothing to stop first.
  const sparks = level.takeSparks(18);
  set(sparks, { x: slime.x, y: slime.y, scale: 1, tint: slime.color });
  animate(
    sparks,
    { ...scatter, scale: 0 },
    { duration: 1500, ease: 'quartOut' },
  );
  addPoint();
}

connectControls(engine, {
  dash: (goal) => scene.run(() => dash(goal)),
  pause: (isOn) => (isOn ? scene.pause() : scene.play()),
  slow: (isOn) => animate(scene, { timeScale: isOn ? 0.2 : 1 }, { engine }),
  rebuild: () => scene.kill().run(build), // Paused tweens go too.
});

everyFrame((ms) => {
  camera.to(level.hero.x, level.hero.y);
  engine.update(ms);
  draw();
  showCount(engine.activeCount);
});
