import { animate, Engine, flash, follow, punch, Scope, set, shake, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { Container } from '../plugins/pixi';

describe.each([4, 20, 100])('a game’s juice, in frames of %i ms', (frame) => {
  function createGame() {
    const engine = new Engine();
    const wait = (ms: number) => {
      for (let time = 0; time < ms; time += frame) engine.update(frame);
    };
    return { engine, scene: new Scope({ engine }), wait };
  }

  test('a pooled sprite starts its new life, and its old one never ends it', () => {
    const { scene, wait } = createGame();
    const pool = [new Container(), new Container()];
    const launch = (sparks: Container[], x: number) =>
      scene.run(() => {
        set(sparks, { x, alpha: 1, visible: true });
        const onComplete = () => set(sparks, { visible: false });
        animate(sparks, { x: x + 100, alpha: 0 }, { duration: 1000, ease: 'linear', onComplete });
      });
    launch(pool, 0);
    wait(600);
    launch(pool, 500);
    wait(500);
    for (const { x, alpha, visible } of pool) expect([x, alpha, visible]).toEqual([550, 0.5, true]);
    wait(500);
    for (const { x, alpha, visible } of pool) expect([x, alpha, visible]).toEqual([600, 0, false]);
  });

  test('a burst that loses one sprite to the next still moves the others', () => {
    const { engine, wait } = createGame();
    const pool = [new Container(), new Container()];
    animate(pool, { x: 100, scale: 0 }, { engine, duration: 1000, ease: 'linear' });
    wait(200);
    set(pool[0], { x: -7, scale: 1 });
    wait(300);
    expect(pool.map(({ x, scale }) => [x, scale.y])).toEqual([
      [-7, 1],
      [50, 0.5],
    ]);
  });

  test('hits pile up on an enemy that walks, grows and changes colour, and leave nothing', () => {
    const { scene, wait } = createGame();
    const enemy = new Container({ tint: 0x000000 });
    scene.run(() => animate(enemy, { x: 1000, scale: 2, tint: 0x0000c8 }, { duration: 1000, ease: 'linear' }));
    for (const seed of [1, 2, 3]) {
      scene.run(() => {
        flash(enemy, 'red', 200);
        shake(enemy, { x: 10 }, 300, { seed });
        punch(enemy, { scale: { x: 0.5 } }, 300);
      });
      wait(100);
      expect(enemy.tint).toBe(0xff0000);
      expect(enemy.x).not.toBe(seed * 100);
      expect(enemy.scale.x).not.toBe(enemy.scale.y);
    }
    wait(200);
    expect([enemy.x, enemy.scale.x, enemy.tint]).toEqual([expect.closeTo(500, 9), expect.closeTo(1.5, 9), 100]);
    wait(500);
    expect([enemy.x, enemy.scale.x, enemy.tint]).toEqual([1000, 2, 200]);
  });

  test('a shaken camera follows as a critically damped spring does, and rests on the hero', () => {
    const { engine, scene, wait } = createGame();
    const { pivot } = new Container();
    const camera = scene.run(() => follow(pivot, ['x', 'y'], { stiffness: 25, damping: 10 }));
    scene.run(() => shake(pivot, { x: 20, y: 20 }, 300));
    for (let time = 0; time < 400; time += frame) {
      camera.to(100, 40);
      wait(frame);
    }
    // 1 - (1 + ωt) e^(-ωt), with ωt = 2. A spring spreads its last 0.1% over the way.
    expect(Math.abs(pivot.x - 100 * (1 - 3 * Math.exp(-2)))).toBeLessThan(0.1);
    wait(3000);
    expect([pivot.x, pivot.y, engine.activeCount]).toEqual([100, 40, 0]);
  });

  test('the scene pauses and slows while the UI goes on', () => {
    const { engine, scene, wait } = createGame();
    const [enemy, bar] = [new Container(), new Container()];
    scene.run(() => Tween.get(enemy).to({ x: 1000 }, 1000));
    Tween.get(bar, { engine }).to({ x: 1000 }, 1000);
    wait(100);
    scene.pause();
    wait(200);
    expect([enemy.x, bar.x]).toEqual([100, 300]);
    scene.play().timeScale = 0.25;
    wait(200);
    expect([enemy.x, bar.x]).toEqual([150, 500]);
  });

  test('a paused scene is torn down, and nothing touches its destroyed sprites', async () => {
    const { engine, scene, wait } = createGame();
    const [enemy, next] = [new Container(), new Container()];
    const camera = scene.run(() => follow(enemy, ['y']));
    const animations = scene.run(() => [
      animate([enemy], { x: 100 }, { loop: true }),
      animate(enemy, { alpha: 0 }, { paused: true }),
      flash(enemy, 'red', 400),
      shake(enemy, { x: 5 }, 400),
    ]);
    camera.to(50);
    wait(100);
    scene.pause().kill();
    expect(enemy.tint).toBe(0xffffff);
    enemy.destroy();

    camera.to(80);
    scene.play().run(() => animate(next, { x: 10 }, { duration: 100 }));
    wait(100);
    expect([next.x, engine.activeCount]).toEqual([10, 0]);
    expect(animations.map(({ state }) => state)).toEqual(Array(4).fill('killed'));
    expect(await Promise.all(animations.map(({ finished }) => finished))).toEqual(Array(4).fill(false));
  });
});
