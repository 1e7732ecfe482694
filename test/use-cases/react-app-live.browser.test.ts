import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Engine } from 'tweenlane';
import { expect, test, vi } from 'vitest';
import { App } from './react-app.jsx';

test("on the page's own clock and React's own schedule, the modal is hidden in its first frame, comes, and goes", async () => {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const opacity = () => container.querySelector('.backdrop') && +getComputedStyle(container.firstChild).opacity;
  const show = (isModalOpen) => root.render(createElement(App, { isModalOpen }));
  const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 20_000, interval: 5 });

  // An observer is told before the browser can paint.
  const atFirst = new Promise((resolve) => {
    new MutationObserver(() => resolve(opacity())).observe(container, { childList: true });
  });
  show(true);
  expect(await atFirst).toBeCloseTo(0, 1);
  await until(() => opacity() === 1);
  show(false);
  await until(() => opacity() < 1);
  show(true);
  await until(() => opacity() === 1 && !Engine.default.activeCount);
  show(false);
  await until(() => opacity() === null);
  expect(Engine.default.activeCount).toBe(0);
  root.unmount();
});
