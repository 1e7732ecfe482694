import { spring } from 'tweenlane';
import { animate } from 'tweenlane/dom';
import { describe, expect, test } from 'vitest';
import { box, computed, engine, expectTransform, tween, usePage } from './page';

usePage();

const INCREMENTAL = { loop: 2, loopMode: 'incremental' };
const offsetOf = (element) => element.getBoundingClientRect().left - element.parentElement.getBoundingClientRect().left;

describe('each incremental pass starts where the last one ended', () => {
  // The room is 400 pixels wide, a box 100, and an em 10. `stops` are the pixels around the steps of the first pass.
  test.each([
    ['left: 50%', 'left', { to: 100, by: 20 }, [200, 100, 120]],
    ['left: 50%', 'left', { to: 0, by: 20 }, [200, 0, 20]],
    ['left: 50%', 'left', { by: 20, to: '30%' }, [200, 220, 120]],
    ['left: 0', 'left', { to: '10em', by: 30 }, [0, 100, 130]],
    ['left: 2em', 'left', { by: '10em', to: 100 }, [20, 120, 100]],
    ['left: 10%', 'left', { to: '20%', by: '5%' }, [40, 80, 100]],
    ['transform: translateX(50%)', 'x', { to: 100, by: 20 }, [50, 100, 120]],
    ['', 'x', { by: '10em', to: 150 }, [0, 100, 150]],
  ])('from "%s", %s with %j', (inline, key, steps, [start, middle, end]) => {
    const element = box(inline);
    const before = element.getAttribute('style');
    const animation = tween(element, INCREMENTAL);
    for (const [step, value] of Object.entries(steps)) animation[step]({ [key]: value }, 100);
    const expectAt = (time) => {
      const [pass, within] = [Math.floor(time / 200), (time % 200) / 100];
      const first = within < 1 ? start + (middle - start) * within : middle + (end - middle) * (within - 1);
      expect(offsetOf(element), `at ${time}`).toBeCloseTo(first + pass * (end - start), 1);
    };
    for (let time = 25; time < 600; time += 25) {
      engine.update(25);
      expectAt(time);
    }
    for (const time of [230, 30, 560]) {
      animation.seek(time);
      expectAt(time);
    }
    animation.revert();
    expect(element.getAttribute('style')).toBe(before);
  });

  test.each([
    [40, 'left'],
    ['10%', 'left'],
    [40, 'x'],
  ])("a set of %s moves %s on as a plain object's does", (value, key) => {
    const element = box(key === 'x' ? 'transform: translateX(70px)' : 'left: 70px');
    const plain = { [key]: 70 };
    for (const target of [element, plain]) {
      const start = { [key]: target === plain ? 40 : value };
      tween(target, INCREMENTAL)
        .wait(50)
        .set(start)
        .wait(50)
        .to({ [key]: 100 }, 100);
    }
    for (let time = 25; time < 600; time += 25) {
      engine.update(25);
      expect(offsetOf(element), `at ${time}`).toBeCloseTo(plain[key], 1);
    }
  });

  test('in a list, after a set', () => {
    const element = box('transform-origin: 0 0');
    tween(element, INCREMENTAL).set({ transformOrigin: '10px 20px' }).to({ transformOrigin: '20px 40px' }, 100);
    engine.update(150);
    expect(computed(element, 'transform-origin')).toBe('35px 70px');
  });

  test('in a list with a bare 0', () => {
    const element = box();
    tween(element, INCREMENTAL)
      .to({ transform: 'translate(10px, 0)' }, 100)
      .to({ transform: 'translate(10px, 20px)' }, 100);
    engine.update(250);
    expectTransform(element, 'translate(15px, 20px)');
    engine.update(100);
    expectTransform(element, 'translate(20px, 30px)');
  });

  test('in a list that keeps its form', () => {
    const element = box('filter: blur(1px)');
    tween(element, INCREMENTAL).to({ filter: 'blur(2px)' }, 100).to({ filter: 'blur(5px)' }, 100);
    engine.update(250);
    expect(computed(element, 'filter')).toBe('blur(5.5px)');
  });

  test('or fails, if a list changes its form', () => {
    const element = box('filter: blur(1px)');
    tween(element, INCREMENTAL).to({ filter: 'blur(2px)' }, 100).to({ filter: 'blur(2px) sepia(1)' }, 100);
    engine.update(150);
    expect(() => engine.update(100)).toThrow(/incremental loop can't move "filter"/);
  });
});

test.each(['margin-left: 3px', 'margin-left: 3px; color: var(--ink)', 'margin: var(--gap, 3px)'])(
  'rewinding a shorthand puts back "%s"',
  (inline) => {
    const element = box(inline);
    const animation = tween(element).to({ margin: 20 }, 100);
    engine.update(50);
    expect(computed(element, 'margin-left')).toBe('11.5px');
    animation.seek(0);
    expect(element.getAttribute('style')).toBe(inline);
  },
);

describe('everyday effects', () => {
  const play = (element, props, options = {}) =>
    animate(element, props, { engine, duration: 100, ease: 'linear', ...options });

  test('a card flips from a style sheet', () => {
    const card = box('', 'transform: perspective(600px) rotateY(180deg)');
    play(card, { rotateY: 360 });
    engine.update(25);
    expectTransform(card, 'perspective(600px) rotateY(225deg)');
  });

  test('a wipe', () => {
    const element = box();
    play(element, { clipPath: 'inset(0)' }, { from: { clipPath: 'inset(0 100% 0 0)' } });
    engine.update(25);
    expect(computed(element, 'clip-path')).toMatch(/^inset\(0px 75% 0px 0px\)$/);
  });

  test('a centred modal rises into place', () => {
    const modal = box('', 'left: 50%; top: 50%; transform: translate(-50%, -50%)');
    tween(modal).from({ y: 20, opacity: 0 }, 100);
    engine.update(50);
    expectTransform(modal, 'translate(-50px, -10px)');
    engine.update(50);
    expect(modal.style.cssText).toBe('');
  });

  test('a panel opens to its own height, and closes half-way', () => {
    const panel = box('', 'height: 0; overflow: hidden');
    play(panel, { height: 'auto' });
    engine.update(50);
    expect(computed(panel, 'height')).toBe('20px');
    play(panel, { height: 0 });
    engine.update(50);
    expect(computed(panel, 'height')).toBe('10px');
    play(panel, { height: 'auto' });
    engine.update(100);
    expect(panel.style.height).toBe('auto');
  });

  test('hovering in and out on the compositor, then a spring, then revert', async () => {
    const button = box('color:red');
    const scale = () => new DOMMatrix(computed(button, 'transform')).a;
    const frames = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
    const over = animate(button, { scale: 2, opacity: 0.5 }, { duration: 20_000_000, ease: 'linear' });
    over.seek(10_000_000);
    await frames(3);
    expect(button.getAnimations()).not.toEqual([]);
    const reached = scale();
    expect(reached).toBeGreaterThan(1.49);
    const out = animate(button, { scale: 1, opacity: 1 }, { duration: 20_000_000, ease: 'linear' });
    await frames(3);
    expect(scale()).toBeCloseTo(reached, 1);
    const press = spring(button, { scale: 0.9 }, { duration: 100 });
    expect(scale()).toBeCloseTo(reached, 1);
    await press;
    expect(scale()).toBeCloseTo(0.9, 5);
    for (const animation of [press, out, over]) animation.revert();
    await frames(2);
    expect([button.getAttribute('style'), button.getAnimations()]).toEqual(['color:red', []]);
  });
});
