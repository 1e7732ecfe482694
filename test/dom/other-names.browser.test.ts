import { describe, expect, test } from 'vitest';
import { box, computed, engine, expectTransform, tween, usePage } from './page';

usePage();

/** The first would last a second; the second takes 100 ms from 250 ms on, and is half-way. Returns the first. */
function contend(element, first, second, options = {}) {
  const older = tween(element).to(first, 1000);
  engine.update(250);
  tween(element, options).to(second, 100);
  engine.update(50);
  return older;
}

describe('a shorthand and its longhands', () => {
  test.each([
    ['margin', 'marginLeft', 'margin-left'],
    ['padding', 'padding-top', 'padding-top'],
    ['inset', 'left', 'left'],
    ['borderRadius', 'borderTopLeftRadius', 'border-top-left-radius'],
  ])('%s and %s take over from each other', (shorthand, longhand, name) => {
    for (const [first, second] of [
      [shorthand, longhand],
      [longhand, shorthand],
    ]) {
      const element = box('margin: 0; padding: 0; inset: 0; border-radius: 0');
      const older = contend(element, { [first]: '40px' }, { [second]: '2px' });
      expect(computed(element, name)).toBe('6px');
      engine.update(1000);
      expect([computed(element, name), older.state]).toEqual(['2px', 'paused']);
    }
  });

  test('the rest of a shorthand stops where it is', () => {
    const element = box('padding: 0');
    contend(element, { padding: '40px' }, { paddingLeft: '2px' });
    engine.update(1000);
    expect(computed(element, 'padding')).toBe('10px 10px 10px 2px');
  });

  test('two longhands leave each other alone', () => {
    const element = box('padding: 0');
    const older = contend(element, { paddingTop: '40px' }, { paddingLeft: '2px' });
    engine.update(1000);
    expect([computed(element, 'padding'), older.state]).toEqual(['40px 0px 0px 2px', 'finished']);
  });

  test('overwrite reaches a waiting tween of the other name', () => {
    const element = box('padding: 0');
    tween(element).wait(200).to({ padding: '40px' }, 100);
    tween(element, { overwrite: true }).to({ paddingLeft: '2px' }, 100);
    engine.update(1000);
    expect(computed(element, 'padding')).toBe('0px 0px 0px 2px');
  });
});

describe('transform and its parts', () => {
  test('x takes over from transform, whose other parts stop where they are', () => {
    const element = box('transform: translate(0px, 0px)');
    const older = contend(element, { transform: 'translate(400px, 40px)' }, { x: 20 });
    expectTransform(element, 'translate(60px, 10px)');
    engine.update(1000);
    expectTransform(element, 'translate(20px, 10px)');
    expect(older.state).toBe('paused');
  });

  test('transform takes over from all the parts', () => {
    const element = box();
    const other = tween(element).to({ y: 40 }, 1000);
    const older = contend(element, { x: 400 }, { transform: 'translate(20px, 0px)' });
    expectTransform(element, 'translate(60px, 5px)');
    engine.update(1000);
    expectTransform(element, 'translate(20px, 0px)');
    expect([older.state, other.state]).toEqual(['paused', 'paused']);
  });

  test('a tween that loses its transform goes on with its other properties', () => {
    const element = box('transform: translate(0px, 0px)');
    contend(element, { transform: 'translate(400px, 0px)', opacity: 0 }, { x: 20 });
    engine.update(1000);
    expectTransform(element, 'translate(20px, 0px)');
    expect(computed(element, 'opacity')).toBe('0');
  });

  test('additive steps of a part add up', () => {
    const element = box();
    tween(element, { additive: true }).by({ y: 64 }, 200);
    engine.update(100);
    tween(element, { additive: true }).by({ y: 64 }, 200);
    engine.update(200);
    expectTransform(element, 'translateY(128px)');
  });
});

test('a modal that is opened while it closes stays shown', async () => {
  const element = box();
  const closing = tween(element).to({ opacity: 0 }, 200).set({ display: 'none' });
  engine.update(100);
  tween(element).to({ opacity: 1 }, 200);
  engine.update(500);
  expect([computed(element, 'display'), computed(element, 'opacity'), await closing]).toEqual(['block', '1', false]);
});

test('revert() puts back the inline style that was there', () => {
  const element = box('left: 5px', 'opacity: 0.5');
  const animation = tween(element).set({ display: 'flex' }).to({ left: 50, opacity: 1, x: 30 }, 100);
  engine.update(50);
  animation.revert();
  expect(element.style.cssText).toBe('left: 5px;');
});

test.each([
  ['autoAlpha', 'opacity'],
  ['translateX', 'x'],
  ['translateY', 'y'],
])("another library's %s is an error that names %s", (theirs, ours) => {
  const add = () => tween(box()).to({ [theirs]: 1 }, 100);
  expect(add).toThrow(theirs);
  expect(add).toThrow(new RegExp(`\\b${ours}\\b`));
  expect(add).not.toThrow('CSSPlugin');
});
