import fc from 'fast-check';
import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { Engine } from 'tweenlane';
import { expect, test, vi } from 'vitest';
import { act, useReactPage } from '../react/page';
import { App, PANEL_HEIGHTS } from './react-app.jsx';

useReactPage();

/** All that the user sees. What isn't mounted counts as shut. */
function look(container) {
  const [backdrop, dialog] = ['.backdrop', '.dialog'].map((name) => container.querySelector(name));
  const { e: x, f: y } = new DOMMatrix(dialog ? getComputedStyle(dialog).transform : 'none');
  return {
    opacity: backdrop ? +getComputedStyle(backdrop).opacity : 0,
    place: dialog && { x, y },
    heights: Array.from(container.querySelectorAll('section'), (section) => section.getBoundingClientRect().height),
  };
}

/** Nothing may outrun its steepest ease: the fade takes 200 ms, a panel 300, and quadIn ends at twice its mean speed. */
function expectNoJump(before, after, ms, haste) {
  const expectStep = (from, to, speed) => expect(Math.abs(to - from)).toBeLessThanOrEqual(speed * (ms * haste + 0.2));
  expectStep(before.opacity, after.opacity, 1 / 200);
  PANEL_HEIGHTS.forEach((height, i) => expectStep(before.heights[i], after.heights[i], height / 300));
  if (before.place && after.place) for (const axis of 'xy') expectStep(before.place[axis], after.place[axis], 0.7);
}

async function hydrate(state) {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(createElement(App, state));
  const served = container.innerHTML;
  const root = await act(() => hydrateRoot(container, createElement(App, state)));
  expect([container.innerHTML, Engine.default.activeCount]).toEqual([served, 0]);
  return { container, root };
}

const states = fc.record({ isModalOpen: fc.boolean(), openPanel: fc.integer({ min: -1, max: 2 }) });
const frames = fc.array(fc.integer({ min: 1, max: 50 }), { maxLength: 12, size: 'max' });
const scripts = fc.array(fc.tuple(states, frames), { minLength: 1, maxLength: 10 });

test('the modal and the accordion never jump, end right, and leave nothing active, however they are interrupted', async () => {
  // The test steps the default engine itself.
  vi.spyOn(window, 'requestAnimationFrame').mockReturnValue(0);
  const engine = Engine.default;
  const property = fc.asyncProperty(states, scripts, fc.boolean(), async (first, script, settles) => {
    const { container, root } = await hydrate(first);
    const step = async (work, ms, haste) => {
      const before = look(container);
      await act(work);
      expectNoJump(before, look(container), ms, haste);
    };
    try {
      // Exits that have piled up are undone in the time of one.
      const haste = Math.ceil(script.length / 2);
      for (const [state, times] of script) {
        await step(() => root.render(createElement(App, state)), 0, 1);
        for (const ms of times) await step(() => engine.update(ms), ms, haste);
      }
      if (!settles) return;
      for (let i = 0; i < 14; i++) await step(() => engine.update(50), 50, haste);
      const [{ isModalOpen, openPanel }] = script.at(-1);
      expect(look(container)).toEqual({
        opacity: +isModalOpen,
        place: isModalOpen ? { x: 0, y: 0 } : null,
        heights: PANEL_HEIGHTS.map((height, i) => (i === openPanel ? height : 0)),
      });
      const panels = Array.from(container.querySelectorAll('.panel'), ({ style }) => style.height || 'auto');
      expect([panels, engine.activeCount]).toEqual([openPanel < 0 ? [] : ['auto'], 0]);
    } finally {
      await act(() => root.unmount());
      container.remove();
      expect(engine.activeCount).toBe(0);
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 100 });
});
