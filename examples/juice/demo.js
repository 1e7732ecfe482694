import { animate, Engine, follow, Scope, set, spring } from 'tweenlane';
import { flash, punch, shake } from 'tweenlane';
import { everyFrame } from '../shared/frames.js';
import { addPoint, connectControls, showCount } from './hud.js';
import { around, beyond, createLevel, draw, scatter } from './level.js';

const engine = new Engine();
const scene = new Scope({ engine }); // The UI is outside it, and goes on.
let level, camera;

function build() {
  level = createLevel();
  camera = follow(level.view, ['x', 'y'], { stiffness: 40, damping: 12 });
  const entrance = { from: { scale: 0 }, stagger: 30, ease: 'backOut' };
  animate(level.slimes, { scale: 1 }, entrance);
  for (const slime of level.slimes) {
    const hop = { duration: slime.hopMs, loop: true, loopMode: 'yoyo' };
    animate(slime.body, { y: -18 }, { ...hop, ease: 'quadOut' });
    roam(slime);
  }
}

const roam = (slime) =>
  animate(slime, around(slime), {
    duration: slime.walkMs,
    onComplete: () => roam(slime),
  });

function dash(goal) {
  const struck = level.aim(goal);
  spring(level.hero, goal, {
    damping: 19,
    onChange: () => struck().forEach(hit),
  });
}

function hit(slime) {
  spring(slime, beyond(level.hero, slime), { onComplete: () => roam(slime) });
  // These lie on top of whatever is moving, and leave nothing behind.
  flash(slime.skin, 'white', 260);
  punch(slime.body, { scale: { x: 0.7, y: -0.45 } }, 600);
  shake(level.view, { x: 12, y: 9 }, 300);

  // Pooled sparks may still be flying. There is nothing to stop first.
  const sparks = level.takeSparks(18);
  set(sparks, { x: slime.x, y: slime.y, scale: 1, tint: slime.color });
  animate(sparks, scatter, { duration: 1200, ease: 'expoOut' });
  animate(sparks, { scale: 0 }, { duration: (spark, i) => 700 + i * 30 });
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
