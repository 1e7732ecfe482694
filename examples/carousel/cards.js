import { $, element } from '../shared/controls.js';
import { COLORS, CREAM, INK } from '../shared/palette.js';

const TILES = [
  'M0 0h50v50A50 50 0 0 1 0 0',
  'M25 0a25 25 0 1 0 .01 0',
  'M0 0l50 50H0',
  'M0 25a25 25 0 0 1 50 0zM0 50a25 25 0 0 1 50 0z',
  'M0 50Q0 0 50 0Q50 50 0 50',
];

export function createCards(count) {
  return Array.from({ length: count }, (_, i) => {
    const tiles = [0, 1, 2, 3].map(
      (tile) =>
        `<path d="${TILES[(i * 2 + (tile % 3 ? i % 3 : 0) + 4) % TILES.length]}" fill="${tile % 3 ? CREAM : INK}" transform="rotate(${[0, 90, 270, 180][tile]}) translate(-50 -50)"/>`,
    );
    const card = element('div', {
      className: 'card',
      innerHTML: `<svg viewBox="-60 -60 120 120">${tiles.join('')}</svg><b>${i + 1}</b>`,
    });
    card.style.background = COLORS[i % COLORS.length];
    return $('#ring').appendChild(card);
  });
}

/** The ring is seen from a little above, so smaller cards stand higher. */
export function place({ style }, x, scale) {
  style.transform = `translate(${x}cqw, ${(scale - 0.79) * 62}cqw) scale(${scale})`;
  style.zIndex = Math.round(scale * 1000);
  style.filter = `brightness(${scale * 1.3 - 0.3})`;
}
