import { HEIGHT, WIDTH } from './canvas.js';
import { channelsAt } from './palette.js';

const image = new ImageData(WIDTH, HEIGHT);
const pixels = new Uint32Array(image.data.buffer);
const ramp = new Uint32Array(
  Uint8Array.from(Array.from({ length: 256 }, (_, i) => [...channelsAt(i / 255), 255]).flat()).buffer,
);

/** Draws lists of `{ x, y }` side by side, each about the middle of its part. It sets pixels, which is far cheaper than paths. */
export function drawDots(canvas, ...lists) {
  if (canvas.width !== WIDTH) Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  pixels.fill(0);
  lists.forEach((dots, part) => {
    const middle = (WIDTH * (part + 0.5)) / lists.length;
    for (let i = 0; i < dots.length; i++) {
      const at = Math.round(dots[i].y + HEIGHT / 2) * WIDTH + Math.round(dots[i].x + middle);
      pixels[at] =
        pixels[at + 1] =
        pixels[at + WIDTH] =
        pixels[at + WIDTH + 1] =
          ramp[Math.floor((i / dots.length) * 256)];
    }
  });
  canvas.getContext('2d').putImageData(image, 0, 0);
}
