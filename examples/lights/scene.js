import { WIDTH, box, clearStage, oval } from '../shared/canvas.js';
import { $ } from '../shared/controls.js';
import { COLORS, CREAM, INK, channelsAt } from '../shared/palette.js';

const LIGHTS = 8;
const FLOOR = 410;
const FADERS = [COLORS[0], COLORS[2], COLORS[3], CREAM];

const scene = (settingOf, delayOf) =>
  Array.from({ length: LIGHTS }, (_, i) => ({
    setting: settingOf(i / (LIGHTS - 1), i),
    delay: delayOf(i),
    ms: 900 + (i % 3) * 300,
  }));

export const scenes = {
  Prism: scene(
    (share) => [...channelsAt(share).map((channel) => (channel / 255) ** 1.6), 0.95],
    (i) => i * 110,
  ),
  Dawn: scene(
    (share) => [1, 0.2 + share * 0.55, 0.3 - share * 0.2, 0.45 + share * 0.5],
    (i) => (7 - i) * 130,
  ),
  Club: scene(
    (_, i) => (i % 2 ? [1, 0.1, 0.7, 1] : [0.1, 0.6, 1, 1]),
    (i) => (i % 2) * 400,
  ),
  Solo: scene(
    (_, i) => (i === 3 || i === 4 ? [1, 0.93, 0.8, 1] : [0.15, 0.2, 1, 0.25]),
    (i) => Math.abs(i - 3.5) * 150,
  ),
  Off: scene(
    () => [0, 0, 0, 0],
    (i) => i * 60,
  ),
};

function drawBeam(context, light, x) {
  const color = (alpha) => `rgba(${Array.from(light.subarray(0, 3), (level) => level * 255)},${alpha * light[3]})`;
  const spot = WIDTH / 2 + (x - WIDTH / 2) * 0.74;
  const beam = context.createLinearGradient(0, 50, 0, FLOOR);
  beam.addColorStop(0, color(0.2));
  beam.addColorStop(1, color(0.028));
  // Cones inside one another give the beam a soft edge.
  for (let width = 110; width > 30; width -= 12) {
    context.fillStyle = beam;
    context.fill(new Path2D(`M${x - 9} 58h18L${spot + width} ${FLOOR}a${width} ${width / 4} 0 0 1 ${-2 * width} 0z`));
    oval(context, color(0.075), spot, FLOOR, width, width / 4);
  }
  oval(context, color(1), x, 58, 14, 7);
}

function drawSinger(context) {
  const parts = [
    [372, 290, 58, 44, 14],
    [399, 276, 4, 16, 2],
    [396, 270, 10, 10, 5],
    [379, 336, 44, 46, 12],
    [384, 376, 14, 40, 6],
    [404, 376, 14, 40, 6],
    [365, 339, 11, 38, 5],
    [420, 341, 32, 11, 5],
    [452, 330, 3, 86, 1],
    [442, 413, 23, 4, 2],
    [443, 322, 16, 10, 5],
  ];
  for (const part of parts) box(context, INK, ...part);
  for (const x of [395, 411]) box(context, COLORS[2], x, 305, 7, 12, 3);
}

/** Prints a tween's target as a console would. */
export function showTarget(target) {
  $('#target').textContent = ArrayBuffer.isView(target)
    ? `Float32Array [${Array.from(target, (level) => level.toFixed(2)).join(', ')}]`
    : `Proxy { progress: ${target.progress.toFixed(2)} }`;
}

export function drawLights(levels) {
  const context = clearStage();
  box(context, '#37324d', 24, 26, 752, 6, 3);
  box(context, '#211e30', 0, 466, WIDTH, 134);
  for (let i = 0; i < LIGHTS; i++) {
    const [light, x] = [levels.subarray(i * 4, i * 4 + 4), 71 + i * 94];
    context.globalCompositeOperation = 'source-over';
    box(context, '#4a4468', x - 16, 22, 32, 36, [12, 12, 3, 3]);
    light.forEach((level, channel) => {
      box(context, '#37324d', x - 26 + channel * 16, 488, 4, 90, 2);
      box(context, FADERS[channel], x - 30 + channel * 16, 570 - level * 84, 12, 10, 3);
    });
    context.globalCompositeOperation = 'lighter';
    drawBeam(context, light, x);
  }
  context.globalCompositeOperation = 'source-over';
  drawSinger(context);
}
