// The index page's pictures: SVG, 320 by 200, drawn when the site is built.
import { Ease } from 'tweenlane';
import { COLORS, CREAM, INK, colorAt } from '../shared/palette.js';

const { sin, cos, sqrt, abs, PI } = Math;
const [CORAL, AMBER, MINT, SKY, VIOLET] = COLORS;
const many = (count, draw) => Array.from({ length: count }, (_, i) => draw(i, i / (count - 1))).join('');
const dot = (x, y, r, fill, opacity = 1) =>
  `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${r.toFixed(1)}" fill="${fill}" opacity="${opacity.toFixed(2)}"/>`;
const box = (x, y, width, height, fill, radius = 6, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" ${more}/>`;
const line = (at, stroke) =>
  `<polyline points="${many(90, (_, t) => `${at(t).map((n) => n.toFixed(1))} `)}" fill="none" stroke="${stroke}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>`;
const robot = (x, y, stride, fill, more = '') => `<g transform="translate(${x} ${y})" ${more}>
  ${many(2, (i) => box(-5, 14, 10, 30, CREAM, 5, `transform="rotate(${i ? stride : -stride} 0 14)"`))}
  ${box(-14, -12, 28, 32, fill, 9)}${box(-18, -42, 36, 27, CREAM, 9)}${box(-11, -35, 25, 13, INK)}
  ${dot(-3, -28.5, 2.4, MINT)}${dot(7, -28.5, 2.4, MINT)}</g>`;
const slime = (x, y, fill, pose = '') => `<g transform="translate(${x} ${y}) ${pose}">
  <path d="M-22-8c0-35 44-35 44 0c0 12-44 12-44 0" fill="${fill}"/>${dot(-7, -16, 3, INK)}${dot(7, -16, 3, INK)}</g>`;

export const previews = {
  sprites: () =>
    many(520, (i, t) =>
      dot(160 + cos(i * 2.39996) * sqrt(t) * 185, 100 + sin(i * 2.39996) * sqrt(t) * 185, 1.5 + t * 3.5, colorAt(t)),
    ),
  points: () =>
    many(900, (i, t) => {
      const [turn, reach] = [t * 2 * PI, 2 + cos(t * 6 * PI)];
      return dot(
        160 + cos(turn * 2) * reach * 37 + cos(i * 2.4) * 11 * sin(i),
        100 + sin(turn * 2) * reach * 26 + sin(i * 2.4) * 11 * sin(i),
        1.2,
        colorAt(abs(1 - 2 * t)),
      );
    }),
  sparks: () =>
    many(630, (i, t) => {
      const [out, up] = [
        [-135, 330],
        [-85, 470],
        [-35, 610],
        [35, 610],
        [85, 470],
        [135, 330],
      ][i % 6];
      const [x, y] = [160 + out * t + sin(i * 2.4) * 11 * t, 182 - up * t * (1 - t) + cos(i * 1.7) * 11 * t];
      return dot(x, y, 2.2 - t, [CREAM, AMBER, AMBER, CORAL, CORAL, VIOLET, SKY][Math.round(t * 6)]);
    }),
  landing: () =>
    dot(250, 56, 22, AMBER) +
    dot(261, 48, 19, INK) +
    many(3, (i) => box(30, 34 + i * 24, [150, 120, 70][i], 15, i === 2 ? CORAL : CREAM)) +
    line((t) => [t * 320, 160 - abs(sin(t * 8)) * 42 * sin(t * 2.6)], VIOLET) +
    many(4, (i) => box(70 + i * 46, 166, 42, 15, i === 3 ? CORAL : CREAM, 5)),
  react: () =>
    many(3, (i) => box(i === 1 ? 86 : 70, 22 + i * 34, 180, 26, COLORS[i], 9)) +
    box(50, 134, 220, 90, CREAM, 18) +
    box(142, 144, 36, 5, INK, 2.5),
  baking: () => many(44, (_, t) => dot(30 + t * 260, 35 + Ease.bounceOut(t) * 130, 10, colorAt(t), 0.3 + 0.7 * t)),
  swap: () =>
    many(2, (side) =>
      many(130, (i, t) =>
        dot(
          85 + side * 150 + cos(i * 2.39996) * sqrt(t) * 60,
          100 + sin(i * 2.39996) * sqrt(t) * 60,
          3,
          side ? MINT : VIOLET,
        ),
      ),
    ),
  lights: () =>
    many(
      5,
      (i) =>
        `<path d="M${50 + i * 55} 26L${40 + i * 40} 176h80z" fill="${COLORS[i]}" opacity=".55" style="mix-blend-mode:screen"/>${dot(50 + i * 55, 26, 7, COLORS[i])}`,
    ),
  'pause-menu': () =>
    dot(250, 120, 34, AMBER) +
    `<path d="M0 140q50-44 110-6t210-6v72H0z" fill="#5b3a7e"/><path d="M0 176q90-44 170-12t150-4v40H0z" fill="#432d63"/>` +
    dot(52, 112, 14, MINT) +
    many(2, (i) => box(126 + i * 66, 0, 2, 50, AMBER, 0)) +
    box(110, 46, 100, 84, CREAM, 14) +
    many(2, (i) => box(143 + i * 22, 68, 12, 40, INK, 3)),
  juice: () =>
    many(22, (i, t) => dot(205 + cos(i * 2.4) * (38 + t * 52), 92 + sin(i * 2.4) * (34 + t * 44), 6 - t * 4, AMBER)) +
    slime(42, 70, VIOLET) +
    slime(280, 176, MINT) +
    slime(205, 112, CORAL, 'rotate(18) scale(1.5 1.1)') +
    many(3, (i) => box(38 + i * 8, 116 + i * 16, 46, 4, SKY, 2)) +
    robot(122, 132, 38, SKY),
  'one-line': () =>
    many(5, (i, t) =>
      box(
        -22,
        -22,
        44,
        44,
        COLORS[i],
        10,
        `transform="translate(${48 + t * 215} ${135 - sin(t * 2.4) * 62}) rotate(${t * 110}) scale(${0.6 + t * 0.7})"`,
      ),
    ),
  carousel: () =>
    [3, -3, 2, -2, 1, -1, 0]
      .map((i) =>
        box(
          -36,
          -54,
          72,
          108,
          COLORS[(i + 5) % 5],
          10,
          `stroke="${INK}" stroke-width="3" transform="translate(${160 + sin(i * 0.45) * 122} 100) scale(${1.15 - abs(i) * 0.18})"`,
        ),
      )
      .join(''),
  character: () =>
    many(6, (i, t) => box(22 + i * 17, 146 + (i % 2) * 9, 12, 6, AMBER, 3, `opacity="${0.15 + t * 0.75}"`)) +
    box(-4, -38, 8, 38, CREAM, 4, 'transform="translate(150 108) rotate(48)"') +
    dot(179, 82, 6, AMBER) +
    robot(140, 108, 32, CORAL) +
    box(-4, -38, 8, 38, CREAM, 4, 'transform="translate(246 108) rotate(-48)"') +
    dot(217, 82, 6, AMBER) +
    robot(256, 108, 8, SKY),
  cutscene: () =>
    many(4, (i, t) => robot(55 + i * 70, 92, [28, 8, 30, 18][i], CORAL, `opacity="${0.2 + t * 0.8}"`)) +
    many(3, (i) => box(26 + i * 91, 158, 86, 14, COLORS[i + 1])),
  clips: () =>
    line((t) => [26 + t * 170, 100 + cos(t * 3 * PI) * 48], SKY) +
    many(4, (i, t) =>
      box(-6, -6, 12, 12, AMBER, 2, `transform="translate(${26 + t * 170} ${i % 2 ? 52 : 148}) rotate(45)"`),
    ) +
    robot(255, 104, 16, CORAL),
  eases: () =>
    ['elasticOut', 'backOut', 'sineInOut', 'bounceIn', 'expoIn']
      .map((name, i) => line((t) => [36 + t * 248, 170 - Ease[name](t) * 108], COLORS[i]))
      .join(''),
  race: () =>
    many(
      5,
      (i) =>
        box(30, 36 + i * 28, 260, 16, '#ffffff14', 8) + dot([278, 150, 104, 176, 128][i], 44 + i * 28, 11, COLORS[i]),
    ),
};
