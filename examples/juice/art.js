import { Container, Graphics } from 'pixi.js';
import { COLORS, CREAM, INK } from '../shared/palette.js';

const [CORAL, , MINT] = COLORS;

/** A body whose origin is between its feet, so that it squashes onto its shadow. */
function actor(label, ...parts) {
  const body = new Container({ children: parts });
  const shadow = new Graphics().ellipse(0, 0, 32, 10).fill({ color: INK, alpha: 0.5 });
  return Object.assign(new Container({ label, pivot: { x: 0, y: -22 }, children: [shadow, body] }), { body });
}

export function drawSlime(color) {
  const skin = new Graphics({ tint: color })
    .moveTo(-32, -12)
    .bezierCurveTo(-32, -62, 32, -62, 32, -12)
    .bezierCurveTo(32, 6, -32, 6, -32, -12)
    .fill('white');
  const face = new Graphics().ellipse(-10, -23, 4, 6).ellipse(10, -23, 4, 6).fill(INK);
  face.moveTo(-4, -13).quadraticCurveTo(0, -8, 4, -13).stroke({ color: INK, width: 2.5, cap: 'round' });
  face.ellipse(-13, -38, 6, 3.5).fill({ color: 'white', alpha: 0.55 });
  return Object.assign(actor('slime', skin, face), { skin, color });
}

export function drawHero() {
  const shell = new Graphics().rect(-1.5, -74, 3, 16).roundRect(-34, -60, 68, 56, 20).fill(CREAM);
  shell.circle(0, -76, 6).roundRect(-24, -8, 18, 10, 5).roundRect(6, -8, 18, 10, 5).fill(CORAL);
  const face = new Graphics().roundRect(-23, -47, 46, 27, 12).fill(INK);
  face.ellipse(-9, -34, 4, 6).ellipse(9, -34, 4, 6).fill(MINT);
  return Object.assign(actor('hero', shell, face), { face });
}

export function drawFloor(radius) {
  const floor = new Graphics().circle(0, 0, radius).fill('#272143').stroke({ color: '#5b4a9c', width: 8 });
  for (const share of [0.7, 0.2]) floor.circle(0, 0, radius * share).fill(share > 0.5 ? '#2e274f' : '#372e5f');
  for (let x = -600; x <= 600; x += 60) {
    for (let y = -600; y <= 600; y += 60) if (Math.hypot(x, y) < radius - 20) floor.circle(x, y, 2.5);
  }
  return floor.fill('#51448a');
}
