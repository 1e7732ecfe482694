import { Ease, Engine, spring, Timeline, Tween } from 'tweenlane';
import { animate, respectReducedMotion } from 'tweenlane/dom';
import { describe, expect, test, vi } from 'vitest';
import { shown, stage, useStage } from './stage';

useStage();

const slide = (box, options = {}) => Tween.get(box, { compositor: true, ...options }).to({ x: 1000 }, 1000);
const isHandedOver = (box) => box.getAnimations().some(({ id }) => id === 'tweenlane');
const boxes = (count) => Array.from({ length: count }, () => stage.box());

describe('while the engine sleeps', () => {
  test('script runs only at boundaries', async () => {
    const box = stage.box();
    const heard = [];
    const hear = () => heard.push(stage.now - 1000);
    slide(box, { onComplete: hear }).call(hear).to({ opacity: 0 }, 1000);
    await stage.play(950);
    expect([stage.callbacks, shown(box).x]).toEqual([1, expect.closeTo(950, 2)]);
    await stage.play(1100);
    expect(stage.callbacks).toBeLessThanOrEqual(7);
    heard.forEach((time, i) => expect(time - 1000 * (i + 1)).toBeLessThan(16.7));
    expect([heard.length, box.style.opacity, shown(box).x, isHandedOver(box)]).toEqual([2, '0', 1000, false]);
  });

  test('a position is that of the wall clock, and stands still for one run of script', async () => {
    const box = stage.box();
    const tween = slide(box);
    await stage.play(400);
    expect(tween.position).toBeCloseTo(400);
    stage.now += 100;
    expect(tween.position).toBeCloseTo(400);
    expect(new DOMMatrix(box.style.transform).e).toBeCloseTo(400);
  });

  test('a spring takes over with the velocity that was on the screen', async () => {
    const box = stage.box();
    slide(box);
    await stage.play(400);
    spring(box, { x: 400 }, { stiffness: 100, damping: 20 });
    await stage.play(100);
    // Critically damped: x = v t e^(-10 t).
    expect(shown(box).x).toBeCloseTo(400 + 100 / Math.E, 1);
  });

  test('a pause after a long task stops where the compositor had come to, and events wait for the frame', async () => {
    const box = stage.box();
    const called = vi.fn();
    const tween = slide(box).call(called).to({ x: 0 }, 1000);
    await stage.frame();
    await stage.stall(1300 - 16.7);
    tween.pause();
    expect([shown(box).x, isHandedOver(box), called.mock.calls.length]).toEqual([expect.closeTo(700), false, 0]);
    await stage.frame();
    expect(called).toHaveBeenCalledOnce();
  });

  test('the same holds while another animation keeps it awake', async () => {
    const box = stage.box();
    const tween = slide(box);
    Tween.get({ x: 0 }).to({ x: 1 }, 1000);
    await stage.play(100);
    await stage.stall(500);
    tween.pause();
    expect(shown(box).x).toBeCloseTo(600);
  });

  test('an update by hand moves it', async () => {
    const box = stage.box();
    slide(box);
    await stage.play(100);
    Engine.default.update(300);
    expect(shown(box).x).toBeCloseTo(400);
    await stage.play(100);
    expect([shown(box).x, isHandedOver(box)]).toEqual([expect.closeTo(500), true]);
  });

  test('a change listener wakes it, and sees the inline style move', async () => {
    const box = stage.box();
    const tween = slide(box);
    await stage.play(100);
    const seen = [];
    tween.on('change', () => seen.push(Math.round(new DOMMatrix(box.style.transform).e)));
    for (let i = 0; i < 3; i++) await stage.frame(20);
    expect(seen).toEqual([120, 140, 160]);
  });

  test('an element that is removed lets its animation complete', async () => {
    const box = stage.box();
    const tween = slide(box);
    await stage.play(100);
    box.remove();
    await stage.play(920);
    expect([tween.state, new DOMMatrix(box.style.transform).e]).toEqual(['finished', 1000]);
  });
});

describe('what it foresees', () => {
  test('an endless loop is sampled once, and goes on through any stall', async () => {
    const box = stage.box();
    Tween.get(box, { compositor: true, loop: true, loopMode: 'yoyo' }).to({ x: 100 }, 200, Ease.quadIn);
    await stage.play(1000);
    await stage.stall(3_600_100 - 1000);
    expect([shown(box).x, stage.handovers]).toEqual([expect.closeTo(25, 0), 1]);
  });

  test('a loop that never repeats itself is sampled a stretch at a time', async () => {
    const box = stage.box();
    Tween.get(box, { compositor: true, loop: true, loopMode: 'incremental' }).by({ x: 100 }, 500, Ease.quadIn);
    for (let second = 1; second <= 20; second++) {
      await stage.frame(750);
      await stage.stall(250);
      expect(shown(box).x).toBeCloseTo(200 * second, 0);
      expect(box.getAnimations()[0].effect.getKeyframes().length).toBeLessThan(300);
    }
  });

  test.each(['cubicOut', 'sineInOut', 'backOut', 'bounceOut', 'elasticOut'])(
    "%s stays within a thousandth of a long step's range",
    async (name) => {
      const box = stage.box();
      Tween.get(box, { compositor: true }).to({ x: 5000 }, 424, Ease[name]);
      await stage.frame(1);
      const [errors, values] = [[], [0]];
      while (stage.now < 1423) {
        await stage.stall(0.7);
        values.push(5000 * Ease[name]((stage.now - 1000) / 424));
        errors.push(Math.abs(shown(box).x - values.at(-1)));
      }
      expect(Math.max(...errors)).toBeLessThan(Math.max(...values) / 1000);
    },
  );

  test('whole turns are kept, and steps stay sharp', async () => {
    const [wheel, hand] = boxes(2);
    Tween.get(wheel, { compositor: true }).to({ rotate: 720 }, 800);
    Tween.get(hand, { compositor: true }).to({ x: 100 }, 800, (t) => Math.floor(t * 4) / 4);
    await stage.frame();
    await stage.stall(100 - 16.7);
    expect(shown(wheel).b).toBeCloseTo(1);
    await stage.stall(99.5);
    expect(shown(hand).x).toBe(0);
    await stage.stall(1);
    expect(shown(hand).x).toBe(25);
  });

  test('a step starts from what a style sheet gives when it is reached', async () => {
    const box = stage.box('', 'opacity: var(--level, 1)');
    Tween.get(box, { compositor: true, delay: 200 }).to({ opacity: 0 }, 200);
    await stage.play(100);
    box.style.setProperty('--level', '0.5');
    await stage.play(200);
    expect(shown(box).opacity).toBeCloseTo(0.25);
  });

  test('sampling leaves no inline style', async () => {
    const box = stage.box();
    const tween = slide(box, { delay: 500 }).to({ opacity: 0 }, 100).set({ opacity: 1, y: 5 });
    await stage.frame();
    expect([isHandedOver(box), box.style.cssText]).toEqual([true, '']);
    await stage.play(1050);
    tween.revert();
    expect([isHandedOver(box), box.getAttribute('style')]).toEqual([false, '']);
  });

  test('steps that were sampled but never reached leave nothing when they are reverted', async () => {
    const box = stage.box();
    const timeline = new Timeline({ compositor: true })
      .add(Tween.get(box).to({ x: 50, opacity: 0.5 }, 100), 200)
      .add(Tween.get(box).from({ x: 10, y: 10, opacity: 0 }, 100), 400);
    await stage.play(100);
    expect(isHandedOver(box)).toBe(true);
    timeline.revert();
    expect(box.style.cssText).toBe('');
  });
});

describe('on one element', () => {
  test('one animation may fade it while another moves it', async () => {
    const box = stage.box();
    slide(box);
    Tween.get(box, { compositor: true }).to({ opacity: 0 }, 500);
    await stage.frame();
    await stage.stall(250 - 16.7);
    expect(shown(box)).toMatchObject({ x: expect.closeTo(250), opacity: expect.closeTo(0.5) });
  });

  test('two that move parts of its transform share the main thread, until one is left', async () => {
    const box = stage.box();
    slide(box);
    await stage.play(100);
    Tween.get(box, { compositor: true }).to({ y: 200 }, 200);
    await stage.play(100);
    expect([shown(box).x, shown(box).y, isHandedOver(box)]).toEqual([expect.closeTo(200), expect.closeTo(100), false]);
    await stage.play(200);
    expect([shown(box).x, shown(box).y, isHandedOver(box)]).toEqual([expect.closeTo(400), 200, true]);
  });

  test('a yoyo that goes back over its first step keeps its part moving', async () => {
    const box = stage.box();
    Tween.get(box, { loop: 1, loopMode: 'yoyo' }).to({ x: 200 }, 200).to({ x: 0 }, 100);
    Tween.get(box, { compositor: true }).to({ y: 100 }, 1000);
    await stage.play(550);
    expect(shown(box)).toMatchObject({ x: expect.closeTo(50), y: expect.closeTo(55) });
  });

  test('a value stays where it was lost, though an earlier step comes out from under it', async () => {
    const box = stage.box();
    new Timeline({ compositor: true })
      .add(Tween.get(box).to({ x: 100 }, 100))
      .add(Tween.get(box).to({ x: 500, y: 400 }, 400));
    await stage.play(200);
    Tween.get(box, { overwrite: true }).wait(1000).to({ x: 0 }, 100);
    await stage.play(100);
    expect(shown(box)).toMatchObject({ x: expect.closeTo(200), y: expect.closeTo(200) });
  });

  test("another engine's tween shows", async () => {
    const box = stage.box();
    const engine = new Engine();
    slide(box);
    await stage.play(100);
    Tween.get(box, { engine }).to({ y: 100 }, 100);
    for (const y of [25, 50, 75]) {
      engine.update(25);
      expect(shown(box).y).toBeCloseTo(y);
      await stage.frame();
    }
  });

  test.each([1, 300])('a paused timeline of %i tweens shows when it is scrubbed', async (count) => {
    const box = stage.box();
    const scrubbed = new Timeline({ paused: true }).add(Tween.get(box).to({ y: 100 }, 100), 0);
    for (let i = 1; i < count; i++) scrubbed.add(Tween.get({ x: 0 }).to({ x: 1 }, 100), 0);
    scrubbed.seek(10);
    slide(box);
    for (let y = 20; y < 100; y += 10) {
      await stage.frame();
      scrubbed.seek(y);
      expect(shown(box).y).toBeCloseTo(y);
    }
    expect(stage.handovers).toBeLessThanOrEqual(3);
  });
});

describe('stays on the main thread', () => {
  test.each([
    ['with an inline !important', () => slide(stage.box('transform: translateX(0) !important'))],
    ['with a transition', () => slide(stage.box('', 'transition: transform 1s'))],
    ['on an engine that you step', () => slide(stage.box(), { engine: new Engine() })],
    ['when the engine has a maxDelta', () => ((Engine.default.maxDelta = 100), slide(stage.box()))],
    ['unless a tween asks', () => slide(stage.box(), { compositor: undefined })],
    ['unless a timeline asks', () => new Timeline().add(animate(stage.box(), { x: 10 }))],
    ['when a child refuses', () => new Timeline({ compositor: true }).add(slide(stage.box(), { compositor: false }))],
    ['when animate is told to', () => animate(stage.box(), { x: 10 }, { compositor: false })],
    ['when animate has onChange', () => animate(stage.box(), { x: 10 }, { onChange() {} })],
    ['when animate also moves a width', () => animate(stage.box(), { x: 10, width: 10 })],
    ['when animate has many elements', () => animate(boxes(65), { x: 10 })],
    ['when many calls of animate have', () => boxes(65).forEach((box) => animate(box, { x: 10 }))],
  ])('%s', async (_, start) => {
    start();
    await stage.play(100);
    expect(stage.handovers).toBe(0);
  });

  test('from when the user asks for less motion', async () => {
    const query = Object.assign(new EventTarget(), { matches: false });
    vi.stubGlobal('matchMedia', () => query);
    respectReducedMotion();
    const box = stage.box();
    slide(box);
    await stage.play(100);
    query.matches = true;
    query.dispatchEvent(new Event('change'));
    await stage.frame();
    const { x } = shown(box);
    respectReducedMotion(false);
    expect(x).toBe(1000);
  });

  test('for a colour, while the same tween has its transform handed over', async () => {
    const box = stage.box();
    Tween.get(box, { compositor: true }).to({ x: 100, color: 'rgb(200, 0, 0)' }, 200);
    await stage.play(100);
    expect([shown(box).x, box.style.color, isHandedOver(box)]).toEqual([expect.closeTo(50), 'rgb(100, 0, 0)', true]);
  });
});

test('animate hands tens of elements over by itself', async () => {
  const all = boxes(30);
  animate(all, { y: 100, opacity: 0 }, { duration: 400, stagger: 10 });
  await stage.frame();
  await stage.stall(400 - 16.7);
  all.forEach((box, i) => expect(shown(box).y).toBeCloseTo(100 - 2.5 * i, 1));
});

test('the option is true or false', () => {
  expect(() => slide(stage.box(), { compositor: 'auto' })).toThrow(/"compositor".*true or false/);
});
