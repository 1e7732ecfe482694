import { doMove as moveObject, registerPlugin } from 'tweenlane';
import { CSSPlugin, doColor, doFade, doMove, doRotate, doScale } from 'tweenlane/dom';
import { expect, onTestFinished, test } from 'vitest';
import { box, computed, engine, expectTransform, usePage } from '../dom/page';

usePage({ registers: false });

test('all five run at once on an element, with nothing registered', () => {
  const element = box('', 'background: red');
  doMove(element, { x: 100, y: '100%' }, 100, { engine });
  doRotate(element, 100, 100, { engine });
  doScale(element, 6, 100, { engine });
  doColor(element, 0x0000ff, 100, { engine });
  doFade(element, 0, 100, { engine });
  engine.update(20);
  expectTransform(element, 'translate(20px, 8px) rotate(20deg) scale(2)');
  expect([computed(element, 'background-color'), computed(element, 'opacity')]).toEqual(['rgb(204, 0, 51)', '0.8']);
});

test('a script waits for an element on animation frames', async () => {
  const element = box();
  await doMove(element, [10, 20], 40).finished;
  expect(element.style.transform).toBe('translate(10px, 20px)');
});

test('the main entry names the import for an element, unless CSSPlugin is registered', () => {
  const element = box();
  expect(() => moveObject(element, { x: 1 }, 100)).toThrow("import { doMove } from 'tweenlane/dom'");
  onTestFinished(registerPlugin(CSSPlugin));
  moveObject(element, { x: 10 }, 100, { engine }).seek(50);
  expectTransform(element, 'translateX(5px)');
});
