import { Object3D } from 'three';
import { AnimationCurve } from 'tweenlane';
import { doMove } from 'tweenlane/dom';
import { describe, expect, test, vi } from 'vitest';
import { box, computed, engine, tween, usePage } from '../dom/page';

usePage({ registers: false });

/** Flat at both keys, so the Hermite curve is 3t² - 2t³. */
const curve = new AnimationCurve([
  { time: 0, value: 0, inTangent: 0, outTangent: 0 },
  { time: 1, value: 1, inTangent: 0, outTangent: 0 },
]);
const dropAt = (ms) => 200 * (3 * (ms / 400) ** 2 - 2 * (ms / 400) ** 3);

describe.each([
  ['an element', () => box(), (panel) => new DOMMatrix(computed(panel, 'transform')).f],
  ['a three.js object', () => new Object3D(), (panel) => panel.position.y],
])('the pause menu as %s', (_, makePanel, yOf) => {
  function makeMenu() {
    const panel = makePanel();
    const onComplete = vi.fn(({ reversed }) => (engine.timeScale = reversed ? 1 : 0));
    const menu = doMove(panel, { y: 200 }, 400, {
      engine,
      ease: curve,
      paused: true,
      ignoreTimeScale: true,
      onComplete,
    });
    return { menu, onComplete, yAfter: (ms) => (engine.update(ms), yOf(panel)) };
  }

  test('turns round in mid-flight with no jump', () => {
    const { menu, yAfter } = makeMenu();
    expect(yAfter(100)).toBe(0);
    menu.play();
    expect(yAfter(300)).toBeCloseTo(dropAt(300), 3);
    menu.playReverse();
    expect(yAfter(0)).toBeCloseTo(dropAt(300), 3);
    expect(yAfter(200)).toBeCloseTo(dropAt(100), 3);
    menu.play();
    expect(yAfter(50)).toBeCloseTo(dropAt(150), 3);
  });

  test('pauses the game once it is open, plays once, and still closes', () => {
    const { menu, onComplete, yAfter } = makeMenu();
    const enemy = { x: 0 };
    tween(enemy).to({ x: 1000 }, 1000);
    menu.play();
    expect([yAfter(400), yAfter(100), yAfter(400), enemy.x]).toEqual([200, 200, 200, 400]);
    expect(onComplete).toHaveBeenCalledTimes(1);
    menu.playReverse();
    expect([yAfter(200), yAfter(200), enemy.x]).toEqual([100, 0, 400]);
    expect([yAfter(100), enemy.x]).toEqual([0, 500]);
  });
});
