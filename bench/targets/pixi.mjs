// PixiJS reads `navigator` as it loads, which Node 20 lacks.
globalThis.navigator ??= { userAgent: '' };
const { Container, Particle, Sprite, Texture } = await import('pixi.js');

const sprite = () => new Sprite(Texture.EMPTY);
const particle = () => new Particle(Texture.EMPTY);

export const shapes = [
  { make: () => new Container(), values: (n) => ({ x: n * 8, y: n * 6 }) },
  { make: sprite, values: (n) => ({ x: n * 8, y: n * 6, alpha: n / 100 }) },
  { make: sprite, values: (n) => ({ rotation: n / 16, alpha: n / 100 }) },
  { make: sprite, key: 'scale', nest: (scale) => ({ scale }), values: (n) => ({ x: 1 + n / 50, y: 1 + n / 100 }) },
  { make: particle, values: (n) => ({ x: n * 8, y: n * 6, alpha: n / 100 }) },
  { make: particle, values: (n) => ({ scaleX: n / 50, scaleY: n / 100, rotation: n / 16 }) },
];
