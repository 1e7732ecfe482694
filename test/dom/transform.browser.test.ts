import { expect, test } from 'vitest';
import { add, box, engine, expectTransform, tween, usePage } from './page';

usePage();

test('one tween moves an element while another turns it, in one write a frame', () => {
  const element = box('transform: scale(2)');
  const writes = new MutationObserver(() => {});
  writes.observe(element, { attributes: true });
  tween(element).to({ x: 100, y: '50%' }, 100);
  tween(element).to({ rotate: '0.5turn' }, 200);
  engine.update(25);
  engine.update(25);
  expectTransform(element, 'translate(50px, 10px) rotate(45deg) scale(2)');
  expect(writes.takeRecords()).toHaveLength(2);
});

test.each([
  ['translate(-50%, -50%) rotate(30deg)', 'translate(-50px, -20px) rotate(30deg)'],
  ['scale(2) translate(10%, 5px) skewY(10deg)', 'scale(2) translate(10px, 5px) skewY(10deg)'],
  ['matrix(-1, 0.2, 0.3, 2, 5, 6)'],
  ['perspective(100px) rotateX(20deg) rotateY(30deg)'],
  ['rotate3d(1, 1, 0, 40deg)'],
  ['scale(0)'],
])('%s is kept, from a style sheet or inline', (transform, same = transform) => {
  for (const element of [box(`transform: ${transform}`), box('', `transform: ${transform}`)]) {
    const original = element.style.transform;
    const animation = tween(element).by({ x: 20 }, 100).seek(50);
    expectTransform(element, same.replace(/^(perspective\S* )?/, '$1translateX(10px) '));
    animation.seek(0);
    expect(element.style.transform).toBe(original);
  }
});

test.each([
  ['translate(-50%, -50%) rotate(10deg)', 'scale(2) translateX(25%)'],
  ['rotate(30deg) translate(calc(20% - 4px), 50%)', 'skewX(10deg) translateY(-100%)'],
  ['rotateY(40deg) translateX(50%)', 'scale(2) rotateX(-30deg) translateY(80%)'],
  ['perspective(300px) translate(10%, 40%) rotateY(20deg)', 'scale(0.5)'],
])('percentages follow a resize on the way from %s to %s', (from, to) => {
  const [element, twin] = [box(`transform: ${from}`), box()];
  const animation = tween(element).to({ transform: to }, 100).seek(10);
  const native = twin.animate({ transform: [from, to] }, 100);
  native.pause();
  native.currentTime = 40;
  for (const each of [element, twin]) Object.assign(each.style, { width: '30px', height: '70px' });
  animation.seek(40);
  expectTransform(element, getComputedStyle(twin).transform);
});

test('a part starts from the style sheet, also while the element is hidden', () => {
  const element = box('display: none', 'transform: translateY(-100%) scale(0)');
  tween(element).to({ y: 0, scale: 1 }, 100).seek(50);
  expect(element.style.transform).toBe('translate(0px, -50%) scale(0.5, 0.5)');
});

test('every part shows', () => {
  const element = box('--far: 6px');
  const goal = {
    x: 2,
    y: 4,
    z: 'var(--far)',
    rotateZ: 20,
    rotateX: 40,
    rotateY: 60,
    skewX: 10,
    skewY: 4,
    scaleX: 3,
    scaleY: '200%',
  };
  tween(element).to(goal, 100).seek(50);
  expectTransform(
    element,
    'translate3d(1px, 2px, 3px) rotate(10deg) rotateY(30deg) rotateX(20deg) skewX(5deg) skewY(2deg) scale(2, 1.5)',
  );
});

test('scaleX takes over its half of scale', () => {
  const element = box();
  tween(element).to({ scale: 3 }, 100);
  engine.update(50);
  tween(element).to({ scaleX: 0 }, 10);
  engine.update(25);
  expectTransform(element, 'scale(0, 2.5)');
});

test('a transform that was set between tweens is picked up', () => {
  const element = box();
  tween(element).to({ x: 10 }, 10);
  engine.update(10);
  element.style.transform = 'rotate(90deg)';
  tween(element).to({ y: 10 }, 10).set({ transform: 'scale(2)' }).by({ scale: 2 }, 10);
  engine.update(5);
  expectTransform(element, 'translateY(5px) rotate(90deg)');
  engine.update(10);
  expectTransform(element, 'scale(3)');
});

test('x moves an image, and an SVG shape keeps its transform attribute', () => {
  const image = add('<img>');
  const [rect] = add('<svg><rect width="5" height="5" transform="rotate(90 10 10)"/></svg>').children;
  for (const element of [image, rect]) tween(element).by({ x: 10 }, 100).seek(50);
  expectTransform(image, 'translateX(5px)');
  expectTransform(rect, 'translateX(25px) rotate(90deg)');
});
