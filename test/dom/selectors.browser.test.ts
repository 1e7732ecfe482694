import { Engine, Tween } from 'tweenlane';
import { animate } from 'tweenlane/dom';
import { expect, test } from 'vitest';

test('animate moves what a selector finds, and registers nothing', () => {
  document.body.innerHTML = '<p class="card"></p><p class="card"></p><p></p>';
  const engine = new Engine();
  animate('.card', { opacity: 0 }, { engine, duration: 100, stagger: 25 });
  engine.update(50);
  const all = [...document.querySelectorAll('p')];
  expect(all.map(({ style }) => style.opacity)).toEqual(['0.5', '0.75', '']);
  expect(() => Tween.get(all[2], { engine }).to({ opacity: 0 }, 100)).toThrow(/opacity/);
});
