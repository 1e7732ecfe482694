import { expect, test } from 'vitest';
import { Engine, follow, Tween } from 'tweenlane';
import { usePage } from '../dom/page';

usePage();

test('an element follows as a plain object does, and ends on its goal', () => {
  const engine = new Engine();
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'position: absolute; left: 0';
  const plain = { x: 0, left: 0 };
  const followers = [follow(element, ['x', 'left'], { engine }), follow(plain, ['x', 'left'], { engine })];
  for (let frame = 1; frame <= 20; frame++) {
    for (const follower of followers) follower.to(10 * frame, -5 * frame);
    engine.update(16);
    expect(new DOMMatrix(element.style.transform).e).toBeCloseTo(plain.x, 1);
    expect(parseFloat(element.style.left)).toBeCloseTo(plain.left, 1);
  }
  engine.update(2000);
  expect([element.style.left, Tween.hasActiveTweens(element)]).toEqual(['-100px', false]);
  element.remove();
});
