import * as anywhere from 'tweenlane';
import { animate, follow, Scope, set } from 'tweenlane/dom';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { add, engine, expectTransform, tween, usePage } from './page';

usePage({ registers: false });

const card = () => add('<p class="card"></p>');
const opacities = (elements) => Array.from(elements, ({ style }) => style.opacity);

describe('animate, set and follow', () => {
  test('animate moves what a selector finds, and registers nothing', () => {
    const all = [card(), card(), add('<p></p>')];
    animate('.card', { opacity: 0 }, { engine, duration: 100, stagger: 25 });
    engine.update(50);
    expect(opacities(all)).toEqual(['0.5', '0.75', '']);
    expect(() => tween(all[2]).to({ opacity: 0 }, 100)).toThrow(/styles need CSSPlugin/);
    expect(() => anywhere.animate(all[2], { opacity: 0 })).toThrow(/styles need CSSPlugin/);
  });

  test.each([
    ['an element', (form) => form, ['0.5', '', '']],
    ['a NodeList', (form) => form.querySelectorAll('input'), ['', '0.5', '0.5']],
    ['an HTMLCollection', (form) => form.children, ['', '0.5', '0.5']],
    ['a list with another object in it', (form) => [{ opacity: 1 }, form], ['0.5', '', '']],
  ])('all three take %s', (_, pick, expected) => {
    const ways = [
      (targets) => animate(targets, { opacity: 0 }, { engine, duration: 100 }),
      (targets) => set(targets, { opacity: 0.5 }),
      (targets) => follow(targets, ['opacity'], { engine, duration: 100, ease: 'linear' }).to(0),
    ];
    for (const start of ways) {
      const form = add('<form><input><input></form>');
      start(pick(form));
      engine.update(50);
      expect(opacities([form, ...form.children])).toEqual(expected);
    }
  });

  test("an element's own properties stay ordinary, and the user's plugins come first", () => {
    const canvas = add('<canvas width="100"></canvas>');
    const seen = [];
    const bind = () => ({ read: () => [[0], [8]], write: (_, [n]) => seen.push(n) });
    const remove = anywhere.registerPlugin({ name: 'top', handles: ({ key }) => key === 'top', bind });
    const plugins = { left: { name: 'left', handles: () => false, bind } };
    animate(canvas, { width: 200, top: 1, left: 1 }, { engine, duration: 100, plugins });
    remove();
    engine.update(50);
    expect([canvas.width, canvas.style.cssText, seen]).toEqual([150, '', [4, 4]]);
  });

  test('set takes a property over, and null removes it', () => {
    const element = card();
    animate('.card', { opacity: 0 }, { engine, duration: 100 });
    engine.update(50);
    set('.card', { opacity: null });
    engine.update(25);
    expect([element.style.opacity, engine.activeCount]).toEqual(['', 0]);
  });

  test('a follower of several elements sends, puts and stops them all', () => {
    const all = [card(), card()];
    const follower = follow('.card', ['x', 'y'], { engine, duration: 100, ease: 'linear' }).jump(10, 0).to(30, 40);
    engine.update(50);
    follower.kill();
    engine.update(50);
    for (const element of all) expectTransform(element, 'translate(20px, 20px)');
  });

  test.each([
    ['animate', (selector) => animate(selector, { x: 1 }, { engine })],
    ['set', (selector) => set(selector, { x: 1 })],
    ['follow', (selector) => follow(selector, ['x']).to(1)],
  ])('%s warns of a selector that finds nothing, and refuses an invalid one', (name, start) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    start('.crad');
    start([]);
    expect(warn.mock.calls).toEqual([[`tweenlane: ${name}(): no element matches ".crad"`]]);
    expect(() => start('.card >')).toThrow(`${name}(): ".card >" is not a valid selector`);
    expect(() => start(null)).toThrow(`${name}(): the target is null`);
  });

  test('errors point to the right cure', () => {
    expect(() => animate(card(), { translateX: 1 })).toThrow(/no property "translateX"; here it is "x"$/);
    expect(() => anywhere.animate('.card', { x: 1 })).toThrow(/For selectors, import from 'tweenlane\/dom'/);
  });
});

describe("a scope's root", () => {
  const section = () => add('<section id="part"><p class="card"></p></section>');

  test.each([
    ['an element', (root) => root],
    ['a selector', () => '#part'],
    ['a ref', (root) => ({ current: root })],
  ])('as %s, it holds selectors in, for inner scopes and listeners too', (_, rootOf) => {
    const [outside, root] = [card(), section()];
    const scope = new Scope({ engine, root: rootOf(root) });
    const onComplete = () => set('.card', { top: 1 });
    scope.run(() => new anywhere.Scope().run(() => animate('.card', { opacity: 0 }, { duration: 10, onComplete })));
    engine.update(10);
    expect([outside.style.cssText, root.firstChild.style.cssText]).toEqual(['', 'opacity: 0; top: 1px;']);
    expect(scope.root).toBe(root);
    scope.revert();
    expect(root.firstChild.style.cssText).toBe('');
  });

  test('may be a shadow root', () => {
    const root = add('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = '<p></p>';
    new Scope({ root }).run(() => set('p', { opacity: 0 }));
    expect(opacities(root.children)).toEqual(['0']);
  });

  test('an empty ref finds nothing, rather than all of the page', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const outside = card();
    new Scope({ root: { current: null } }).run(() => set('.card', { opacity: 0 }));
    expect(outside.style.cssText).toBe('');
    expect(warn.mock.calls[0][0]).toMatch(/an empty ref, matches ".card"/);
  });

  test.each([null, 5, {}, '#nowhere'])('%o is refused', (root) => {
    expect(() => new Scope({ root })).toThrow(/new Scope\(\): "root" is/);
  });
});

describe('scope.media', () => {
  const [WIDE, NARROW] = ['(min-width: 600px)', '(max-width: 599px)'];
  const size = [innerWidth, innerHeight];
  let scope;
  afterEach(async () => {
    scope.revert();
    await page.viewport(...size);
  });

  async function resize(width) {
    await page.viewport(width, 400);
    await vi.waitUntil(() => innerWidth === width, 30_000);
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  }

  test('runs and reverts its function as the query changes, until the scope ends', async () => {
    await resize(700);
    const element = card();
    const log = [];
    scope = new Scope({ engine }).media(WIDE, () => {
      log.push('run');
      animate('.card', { opacity: 0 }, { duration: 100, loop: true });
      return () => log.push('clean');
    });
    engine.update(50);
    expect(element.style.opacity).toBe('0.5');
    await resize(500);
    expect([element.style.opacity, engine.activeCount]).toEqual(['', 0]);
    await resize(700);
    engine.update(25);
    expect(element.style.opacity).toBe('0.75');
    scope.revert();
    await resize(500);
    await resize(700);
    expect([element.style.opacity, engine.activeCount, log.join()]).toEqual(['', 0, 'run,clean,run,clean']);
  });

  test('at a breakpoint the old side is reverted before the new one runs, whichever was added first', async () => {
    await resize(700);
    const element = card();
    scope = new Scope().media(WIDE, () => set(element, { top: 2 })).media(NARROW, () => set(element, { top: 1 }));
    for (const [width, top] of [
      [500, '1px'],
      [700, '2px'],
      [500, '1px'],
    ]) {
      await resize(width);
      expect(element.style.top).toBe(top);
    }
    scope.revert();
    expect(element.style.top).toBe('');
  });

  test('refuses what is no query', () => {
    scope = new Scope();
    expect(() => scope.media('min-width: 5px', () => {})).toThrow(/the query is "min-width: 5px"/);
  });
});
