import { spring, Timeline } from 'tweenlane';
import { doFade, doMove } from 'tweenlane/dom';
import { expect, test } from 'vitest';
import { box, computed, engine, expectTransform, tween, usePage } from './page';

usePage();

test.each([[[250, 50, 150]], [[50, 150, 250]], [[150, 250, 50]]])(
  'children that share properties scrub through %j',
  (times) => {
    const element = box('', 'height: 20px; color: red');
    const timeline = new Timeline({ engine, paused: true })
      .add(tween(element).to({ x: 100, height: 'auto', color: 'blue' }, 100))
      .add(tween(element).to({ x: '50%', height: '50%', color: 'lime' }, 100))
      .add(doMove(element, { x: 0 }, 100))
      .add(doFade(element, 0, 100), '<');
    const expected = {
      50: [50, '30px', 'rgb(128, 0, 128)', '1'],
      150: [75, '70px', 'rgb(0, 128, 128)', '1'],
      250: [25, '100px', 'rgb(0, 255, 0)', '0.5'],
    };
    for (const time of times) {
      timeline.seek(time);
      const [x, ...styles] = expected[time];
      expectTransform(element, `translateX(${x}px)`);
      expect(['height', 'color', 'opacity'].map((name) => computed(element, name))).toEqual(styles);
    }
    timeline.seek(0);
    expect(element.style.cssText).toBe('');
  },
);

test('a spring moves an element as it moves a number', () => {
  const [element, plain] = [box(), { x: 0 }];
  for (const target of [element, plain]) spring(target, { x: 100 }, { engine, damping: 8 });
  engine.update(250);
  expect(plain.x).toBeGreaterThan(100);
  expectTransform(element, `translateX(${plain.x}px)`);
});
