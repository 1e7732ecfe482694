// The <script> build: takes the place of tweenjs.js on the page's `createjs`.
import type { Props } from './classes';
import { createjs } from './namespace';
import { useScope } from './scope';

/** EaselJS, SoundJS and PreloadJS bring these too, and their objects already use them. */
const SHARED = ['Ticker', 'Event', 'EventDispatcher', 'extend', 'promote', 'deprecate'];

const page: Props = useScope(((globalThis as Props).createjs ??= {}));
for (const name of ['Event', 'EventDispatcher'] as const) {
  // So that `instanceof` with the page's classes holds for tweens and their events.
  if (page[name]) Object.setPrototypeOf(createjs[name].prototype, page[name].prototype);
}
for (const [name, member] of Object.entries(createjs)) {
  if (!page[name] || !SHARED.includes(name)) page[name] = member;
}
