import { scatter } from '../scenes/arithmetic.mjs';
import { columns, loopContenders, METHOD, mix } from '../scenes/elements.mjs';

const byte = (i, salt) => Math.floor(256 * scatter(i, salt));

export default {
  description:
    'Elements that each move `width`, `backgroundColor` and a custom property, beside a hand-written floor. ' + METHOD,
  hosts: ['chromium'],
  counts: [20, 2000],
  columns,
  contenders: loopContenders({
    from: { width: 10, r: 0, g: 100, b: 200, level: 0 },
    goalOf: (i) => ({
      width: 20 + byte(i, 1),
      r: byte(i, 2),
      g: byte(i, 3),
      b: byte(i, 4),
      level: 1 + scatter(i, 5),
    }),
    propsOf: ({ width, r, g, b, level }) => ({ width, backgroundColor: `rgb(${r}, ${g}, ${b})`, '--level': level }),
    channels: ['r', 'g', 'b'],
    // GSAP rounds pixels.
    tolerances: { width: 0.51, r: 1, g: 1, b: 1, level: 0.001 },
    read(style) {
      const [r, g, b] = style.backgroundColor.match(/[\d.]+/g).map(Number);
      return { width: parseFloat(style.width), r, g, b, level: +style.getPropertyValue('--level') };
    },
    write(style, from, { width, r, g, b, level }, eased) {
      const channel = (start, end) => Math.round(start + (end - start) * eased);
      style.width = `${mix(from.width, width, eased)}px`;
      style.backgroundColor = `rgb(${channel(from.r, r)}, ${channel(from.g, g)}, ${channel(from.b, b)})`;
      style.setProperty('--level', mix(from.level, level, eased));
    },
  }),
};
