import { followPath, inertia, punch, shake, spring } from 'tweenlane';
import { flash, respectReducedMotion } from 'tweenlane/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { box, engine, expectTransform, tween, usePage } from '../dom/page';

usePage();

const diagonal = [
  [0, 0],
  [100, 100],
];

test("a spring takes over an element's x at its velocity, as it does a plain object's", () => {
  const [element, plain] = [box(), { x: 0 }];
  for (const target of [element, plain]) tween(target).to({ x: 500 }, 500);
  engine.update(100);
  for (const target of [element, plain]) spring(target, { x: 100 }, { engine });
  engine.update(80);
  expect(plain.x).toBeGreaterThan(120);
  expectTransform(element, `translateX(${plain.x}px)`);
  engine.update(1000);
  expectTransform(element, 'translateX(100px)');
});

test('an element glides to a snap point', () => {
  const element = box('transform: translateX(10px)');
  inertia(element, { x: { velocity: 1000, snap: 100 } }, { engine });
  engine.update(5000);
  expectTransform(element, 'translateX(300px)');
});

test('a shake and a punch leave an element as it was', () => {
  const element = box('transform: translate(-50%, 4px) scale(2)');
  shake(element, { x: 10, y: 10 }, 300, { engine });
  punch(element, { scale: 0.5 }, 300, { engine });
  engine.update(30);
  expect(new DOMMatrix(getComputedStyle(element).transform).a).toBeGreaterThan(2.4);
  engine.update(300);
  expect(element.style.transform).toBe('translate(-50%, 4px) scale(2)');
});

test('an element follows a path in pixels and degrees, whatever units it had, and is put back', () => {
  const element = box('transform: translate(-40%, 2em) rotate(0.5turn)');
  const motion = followPath(element, diagonal, 100, { orient: true, engine });
  engine.update(0);
  expectTransform(element, 'rotate(45deg)');
  engine.update(25);
  expectTransform(element, 'translate(25px, 25px) rotate(45deg)');
  motion.revert();
  expect(element.style.transform).toBe('translate(-40%, 2em) rotate(0.5turn)');
});

test.each([
  ['spring', (element) => spring(element, { x: 70 }, { engine, velocity: 500 }), 'translateX(70px)'],
  ['inertia', (element) => inertia(element, { x: { velocity: 1000, snap: 100 } }, { engine }), 'translateX(300px)'],
  ['shake', (element) => shake(element, { x: 10 }, 300, { engine }), 'translateX(0)'],
  ['punch', (element) => punch(element, { scale: 0.5 }, 300, { engine }), 'scale(1)'],
  ['followPath', (element) => followPath(element, diagonal, 300, { engine }), 'translate(100px, 100px)'],
])('with reduced motion, %s shows its end at once', (_, start, end) => {
  vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }));
  respectReducedMotion();
  onTestFinished(() => respectReducedMotion(false));
  const element = box();
  start(element);
  for (const ms of [30, 5000]) {
    engine.update(ms);
    expectTransform(element, end);
  }
});

test("a flash lies on the colour that an element's style sheet gives, and leaves no style", () => {
  const sheet = document.head.appendChild(document.createElement('style'));
  onTestFinished(() => sheet.remove());
  sheet.textContent = '.calm { background: rgb(0, 0, 100) } .hurt { background: rgb(0, 100, 0) }';
  const element = Object.assign(box(), { className: 'calm' });
  flash(element, 'rgb(200, 0, 0)', 100, { engine });
  engine.update(25);
  expect(getComputedStyle(element).backgroundColor).toBe('rgb(100, 0, 50)');
  element.className = 'hurt';
  engine.update(50);
  expect(getComputedStyle(element).backgroundColor).toBe('rgb(100, 50, 0)');
  engine.update(25);
  expect(element.style.backgroundColor).toBe('');
});

test("a flash that is killed leaves an element's colour tween where it is", () => {
  const element = box('background-color: rgb(0, 0, 0)');
  tween(element).to({ backgroundColor: 'rgb(0, 0, 200)' }, 100);
  const hit = flash(element, 'rgb(200, 0, 0)', 100, { engine });
  engine.update(25);
  expect(element.style.backgroundColor).toBe('rgb(100, 0, 25)');
  hit.kill();
  expect(element.style.backgroundColor).toBe('rgb(0, 0, 50)');
});
