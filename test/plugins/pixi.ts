// PixiJS reads `navigator` as it loads, which Node 20 lacks.
globalThis.navigator ??= { userAgent: '' } as Navigator;

export const { Color, Container, Particle, Point, Texture } = await import('pixi.js');
