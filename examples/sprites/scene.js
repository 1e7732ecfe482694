import { Graphics, Particle, ParticleContainer, WebGLRenderer } from 'pixi.js';
import { HEIGHT, WIDTH } from '../shared/canvas.js';
import { INK, channelsAt } from '../shared/palette.js';

const { sin, cos, sqrt, floor, random } = Math;
const GOLDEN_ANGLE = Math.PI * (3 - sqrt(5));

/** The pixels that `text` covers, from left to right. */
function pixelsOf(text) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  Object.assign(context, { font: '800 250px Bricolage', textAlign: 'center', textBaseline: 'middle' });
  context.fillText(text, WIDTH / 2, HEIGHT / 2, WIDTH - 80);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  const pixels = [];
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) if (data[(y * WIDTH + x) * 4 + 3] > 128) pixels.push({ x, y });
  }
  return pixels;
}

let letters;

// A shape gives the place of sprite `i`, which is `share` of the way through them all.
export const word = (share) => letters[Math.min(floor(share * letters.length + random() * 40), letters.length - 1)];

export function flower(share, i) {
  const angle = i * GOLDEN_ANGLE;
  const radius = sqrt(share) * (235 + 42 * cos(angle * 7 + share * 5));
  return { x: WIDTH / 2 + cos(angle) * radius, y: HEIGHT / 2 + sin(angle) * radius };
}

export function waves(share, i) {
  const lane = i % 9;
  return { x: 30 + share * 740, y: 110 + lane * 45 + sin(share * 11 + lane * 0.5) * 55 + random() * 18 };
}

/** `count` of PixiJS's lightest sprites, in the shape of the flower. */
export async function createSprites(count) {
  await document.fonts.load('800 250px Bricolage');
  letters = pixelsOf('tween');
  const renderer = new WebGLRenderer();
  const canvas = document.querySelector('.stage canvas');
  await renderer.init({
    canvas,
    width: WIDTH,
    height: HEIGHT,
    background: INK,
    resolution: Math.min(devicePixelRatio, 2),
  });
  // The sprites aren't interactive, so a finger on them scrolls the page.
  canvas.style.touchAction = 'auto';
  const texture = renderer.generateTexture({ target: new Graphics().circle(4, 4, 4).fill('white'), antialias: true });
  const scale = Math.min(1, 52 / sqrt(count));
  const sprites = Array.from({ length: count }, (_, i) => {
    const [red, green, blue] = channelsAt(i / count);
    const tint = (red << 16) | (green << 8) | blue;
    return new Particle({ texture, tint, scaleX: scale, scaleY: scale, ...flower(i / count, i) });
  });
  const container = new ParticleContainer({ texture });
  for (const sprite of sprites) container.addParticle(sprite);
  return { sprites, render: () => renderer.render(container) };
}
