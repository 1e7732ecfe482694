import { bake, follow, inertia, Scope, spring, Timeline, Tween } from 'tweenlane';
import { respectReducedMotion } from 'tweenlane/dom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { randomSource } from '../compat/random-source';
import { add, box, computed, engine, expectTransform, tween, usePage } from './page';

usePage();

/** As in Firefox, which gives a style sheet's transform only as a matrix. */
function withoutTypedMap(element) {
  return Object.defineProperty(element, 'computedStyleMap', { value: undefined });
}

/** Boxes of 100 by 40 pixels that have the transform inline, from a style sheet, and known only as a matrix. */
const boxesWith = (transform) => [
  box(`transform: ${transform}`),
  box('', `transform: ${transform}`),
  withoutTypedMap(box('', `transform: ${transform}`)),
];

describe('a part starts from the transform that is there', () => {
  test.each([
    ['rotateY(180deg)', { rotateY: 0 }, 'rotateY(135deg)'],
    ['rotateX(180deg)', { rotateX: 0 }, 'rotateX(135deg)'],
    ['rotateY(90deg)', { rotateY: 0 }, 'rotateY(67.5deg)'],
    ['rotateX(-90deg)', { rotateX: 0 }, 'rotateX(-67.5deg)'],
    [
      'perspective(400px) translateZ(40px) rotateY(180deg)',
      { rotateY: 0, z: 0 },
      'perspective(400px) translateZ(30px) rotateY(135deg)',
    ],
    ['translateZ(8px) scaleX(-1)', { scaleX: 1 }, 'translateZ(8px) scaleX(-0.5)'],
    ['skew(20deg)', { skewX: 0 }, 'skewX(15deg)'],
    ['scale(0)', { scale: 1 }, 'scale(0.25)'],
  ])('%s to %j', (transform, goal, expected) => {
    for (const element of boxesWith(transform)) {
      tween(element).to(goal, 100).seek(25);
      expectTransform(element, expected);
    }
  });

  test('rotations keep their own order', () => {
    for (const element of boxesWith('rotateX(20deg) rotateY(40deg)').slice(0, 2)) {
      tween(element).to({ rotateX: 0, rotateY: 0 }, 100).seek(50);
      expectTransform(element, 'rotateX(10deg) rotateY(20deg)');
    }
  });

  test('any transform is kept while x moves', () => {
    const { random } = randomSource(13);
    const amount = (most) => Math.round((random() * 2 - 1) * most);
    const calls = [
      () => `translate(${amount(20)}px, ${amount(20)}px)`,
      () => `translateZ(${amount(20)}px)`,
      () => `rotate${['', 'X', 'Y'][Math.floor(random() * 3)]}(${amount(12) * 15}deg)`,
      () => `rotate3d(${amount(3)}, 1, ${amount(3)}, ${amount(180)}deg)`,
      () => `scale(${amount(4) / 2}, ${amount(4) / 2})`,
      () => `skew(${amount(40)}deg, ${amount(1) * 10}deg)`,
    ];
    for (let i = 0; i < 150; i++) {
      const transform = Array.from({ length: 1 + (i % 4) }, () => calls[Math.floor(random() * 6)]()).join(' ');
      const expected = new DOMMatrix(`translateX(5px) ${transform}`).toFloat64Array();
      for (const element of boxesWith(transform)) {
        tween(element).by({ x: 10 }, 100).seek(50);
        const actual = new DOMMatrix(computed(element, 'transform')).toFloat64Array();
        expect(Math.max(...actual.map((cell, at) => Math.abs(cell - expected[at]))), transform).toBeLessThan(0.002);
      }
    }
  });
});

describe('percentages', () => {
  test('an entrance starts beside the centre, and leaves no style', () => {
    for (const element of boxesWith('translate(-50%, -50%)')) {
      const attribute = element.getAttribute('style');
      tween(element).from({ y: 20 }, 100);
      expectTransform(element, 'translate(-50px, 0px)');
      engine.update(75);
      expectTransform(element, 'translate(-50px, -15px)');
      engine.update(25);
      expect(element.getAttribute('style')).toBe(attribute);
    }
  });

  test('centring is found before functions in any order', () => {
    for (const element of boxesWith('translate(-50%, -50%) scale(2) rotate(90deg)')) {
      tween(element).to({ x: 20, yPercent: 0 }, 100).seek(50);
      expectTransform(element, 'translate(-40px, -10px) scale(2) rotate(90deg)');
    }
  });

  test('xPercent and yPercent add to x and y, follow the size, and are read back', () => {
    const element = box();
    tween(element).to({ xPercent: 100, yPercent: '-100%', x: 8 }, 100).seek(50).kill();
    expectTransform(element, 'translate(54px, -20px)');
    element.style.width = '200px';
    expectTransform(element, 'translate(104px, -20px)');
    const twin = box(element.style.cssText);
    tween(twin).to({ xPercent: 0 }, 100).seek(50);
    expectTransform(twin, 'translate(54px, -20px)');
  });

  test('a number blends with a percentage, in a row with others', () => {
    const element = box('transform: translate(40%, 2em); left: 50%');
    const animation = tween(element).to({ x: 100, y: 0, left: 20, opacity: 0 }, 100).seek(25);
    element.style.width = '200px';
    expectTransform(element, 'translate(85px, 15px)');
    expect([computed(element, 'left'), computed(element, 'opacity')]).toEqual(['155px', '0.75']);
    animation.seek(0);
    expect(element.style.cssText).toBe('transform: translate(40%, 2em); left: 50%; width: 200px;');
  });

  test.each([
    ['inertia', (target) => inertia(target, { y: { velocity: 2000, max: 300 } }, { engine }), 300],
    ['spring', (target) => spring(target, { y: 90 }, { engine, velocity: 900 }), 90],
  ])('%s counts in pixels over a percentage', (_, start, end) => {
    const [element, plain] = [box('', 'transform: translateY(50%)'), { y: 20 }];
    const [motion] = [element, plain].map(start);
    engine.update(60);
    expectTransform(element, `translateY(${plain.y}px)`);
    engine.update(9000);
    expectTransform(element, `translateY(${end}px)`);
    motion.revert();
    expect(element.style.transform).toBe('');
  });
});

test.each([
  ['x', 'calc(-1 * var(--d))', 'translateX(-15px)'],
  ['x', 'min(5000vw, 200px)', 'translateX(100px)'],
  ['y', 'max(50%, 1em)', 'translateY(10px)'],
  ['x', 'calc(50% - var(--d))', 'translateX(10px)'],
  ['rotate', 'calc(2 * var(--a))', 'rotate(45deg)'],
  ['scale', 'max(3, 2)', 'scale(2)'],
])('%s goes to %s, and on from there', (key, goal, halfWay) => {
  const element = box('--d: 30px; --a: 45deg');
  tween(element)
    .to({ [key]: goal }, 100)
    .to({ [key]: +(key === 'scale') }, 100);
  for (const ms of [50, 100]) {
    engine.update(ms);
    expectTransform(element, halfWay);
  }
});

test('a part that ends on a variable follows it', () => {
  const element = box('--d: 30px');
  tween(element).to({ x: 'calc(-1 * var(--d))' }, 100).complete();
  element.style.setProperty('--d', '7px');
  expectTransform(element, 'translateX(-7px)');
});

test('numbers are written to six digits', () => {
  const { random } = randomSource(5);
  const element = box();
  const numbers = [0.9999999, -0.9999999, -1e-9, 999.9999, 2e9, -0.001, 0.000012];
  for (let i = 0; i < 300; i++) numbers.push((random() - 0.5) * 10 ** Math.floor(random() * 8 - 3));
  for (const number of numbers) {
    tween(element)
      .fromTo({ x: 0 }, { x: 2 * number }, 100)
      .seek(50)
      .kill();
    const written = element.attributeStyleMap.get('transform')[0].x.value;
    expect(Math.abs(written - number)).toBeLessThanOrEqual(Math.min(0.005, Math.max(5e-7, 5e-6 * Math.abs(number))));
  }
});

test.each([1, 7, 50])('each key of a step can be taken over alone, in frames of %i ms', (ms) => {
  const goal = { x: 100, y: 200, rotate: 40, opacity: 0, left: 60 };
  for (const key of Object.keys(goal)) {
    const [element, plain] = [box('left: 0'), { x: 0, y: 0, rotate: 0, opacity: 1, left: 0 }];
    for (const target of [element, plain]) {
      tween(target).to(goal, 1000);
      tween(target, { delay: 120 }).to({ [key]: 0.5 }, 400);
    }
    for (let time = 0; time < 350; time += ms) engine.update(ms);
    expectTransform(element, `translate(${plain.x}px, ${plain.y}px) rotate(${plain.rotate}deg)`);
    for (const name of ['opacity', 'left']) expect(parseFloat(element.style[name])).toBeCloseTo(plain[name], 3);
  }
});

describe('a follower', () => {
  test.each([[{}], [{ ease: 'quadOut', duration: 200 }]])(
    'moves an element as it moves numbers, with %j',
    (options) => {
      const [element, plain] = [box(), { x: 0, scale: 1, opacity: 1 }];
      const followers = [element, plain].map((target) =>
        follow(target, ['x', 'scale', 'opacity'], { ...options, engine }),
      );
      for (let frame = 0; frame < 40; frame++) {
        for (const each of followers) each.to(90 * Math.sin(frame / 5), 1 + frame / 40, 0.9 - frame / 80);
        if (frame === 20) {
          for (const each of followers) each.jump(3, 2, 0.1);
          for (const each of followers) each.to(0, 1, 0.5);
        }
        engine.update(frame === 39 ? 5000 : 16);
        expectTransform(element, `translateX(${plain.x}px) scale(${plain.scale})`);
        expect(+element.style.opacity).toBeCloseTo(plain.opacity, 4);
      }
    },
  );

  test('leaves a percentage for pixels', () => {
    const element = box('', 'transform: translateX(80%)');
    const follower = follow(element, ['x'], { ease: 'linear', duration: 100, engine });
    for (const goal of [0, 20]) {
      follower.to(goal);
      engine.update(50);
    }
    expectTransform(element, 'translateX(30px)');
  });

  test('shows its newest goal with reduced motion', () => {
    vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }));
    respectReducedMotion();
    onTestFinished(() => respectReducedMotion(false));
    const element = box();
    const follower = follow(element, ['x'], { engine });
    for (const goal of [10, 70, 30]) {
      follower.to(goal);
      engine.update(16);
      expectTransform(element, `translateX(${goal}px)`);
    }
  });
});

describe.each([
  '',
  'style=""',
  'style="COLOR:#f00;left:1.23456789px"',
  'style="margin-left:3px !important; top: 1px"',
  'style="--m:4px; margin:var(--m); top:1px"',
  'style="transform:rotate(.25turn);opacity:.5;left:2px!important;color:red"',
])('revert leaves <div %s> as it was', (attribute) => {
  const animations = [
    (element) => tween(element).to({ x: 30, opacity: 0, height: 'auto', margin: 9 }, 100),
    (element) =>
      tween(element).set({ left: null, color: 'blue' }).from({ y: 9, marginTop: 2 }, 50).by({ scale: 1 }, 50),
    (element) =>
      new Timeline({ engine })
        .add(tween(element).to({ left: 5, rotate: 9 }, 30))
        .add(tween(element).to({ left: '9%' }, 70)),
  ];

  test.each([10, 70, 200])('for an animation, after %i ms', (ms) => {
    for (const start of animations) {
      const element = add(`<div ${attribute}></div>`);
      const html = element.outerHTML;
      const animation = start(element);
      engine.update(ms);
      expect(element.outerHTML).not.toBe(html);
      animation.revert();
      expect(element.outerHTML).toBe(html);
    }
  });

  test('for a scope', () => {
    const element = add(`<div ${attribute}></div>`);
    const html = element.outerHTML;
    const scope = new Scope();
    for (const start of animations) {
      scope.run(() => start(element));
      engine.update(60);
    }
    scope.revert();
    expect(element.outerHTML).toBe(html);
  });
});

test('revert keeps what the program has set meanwhile', () => {
  const element = add('<div></div>');
  const animation = tween(element).to({ x: 30, opacity: 0 }, 100).seek(50);
  element.style.color = 'red';
  animation.revert();
  expect(element.getAttribute('style')).toBe('color: red;');
});

test("bake refuses an element's style, and passes over one that it isn't asked for", () => {
  const [element, plain] = [box(), { x: 0 }];
  const timeline = new Timeline({ engine, paused: true })
    .add(tween(element).to({ x: 10, opacity: 0 }, 100))
    .add(Tween.get(plain, { engine }).to({ x: 10 }, 100), 0);
  expect(() => bake(timeline, { fps: 20, targets: { element } })).toThrow('CSS text');
  expect(Object.values(bake(timeline, { fps: 20, targets: { plain } }).columns).map((each) => [...each])).toEqual([
    [0, 5, 10],
  ]);
  expect(element.style.cssText).toBe('');
});
