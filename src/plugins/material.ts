import { isMarked } from './components';

/** Makes an opaque material `transparent`, so that its opacity shows. */
export function makeTransparent(material: Record<string, unknown>): void {
  if (material.transparent !== false) return;
  material.transparent = true;
  // three.js compiles opaque materials to a shader that ignores opacity.
  if (isMarked(material, 'isMaterial')) material.needsUpdate = true;
}
