// The two CSS properties that compositors animate, and the rows that move them.
import { OFFSET, type Row } from '../../runtime/row';
import type { ElementStyle } from '../element-style';
import { idOfPart } from '../part-slot';
import { PART_NAMES } from '../transform';

export type Property = 'transform' | 'opacity';

const OPACITY = 'style.opacity';

/** The property that a row's name stands for, if the compositor has it. */
export function propertyOf(name: unknown): Property | undefined {
  return name === OPACITY ? 'opacity' : String(name).startsWith(idOfPart('')) ? 'transform' : undefined;
}

export function namesOf(property: Property): string[] {
  return property === 'opacity' ? [OPACITY] : PART_NAMES.map(idOfPart);
}

export function movesAny({ sink }: Row, properties: readonly Property[]): boolean {
  return sink.names.some((name) => properties.includes(propertyOf(name)!));
}

/** Whether straight lines between samples can stand for a row. A whole `transform` may be blended as a matrix. */
export function isSampleable({ sink: { names, parts }, flags }: Row): boolean {
  return !(flags & OFFSET) && parts === names.length && names.every(propertyOf);
}

/** Returns a way to put back what the properties hold now. */
export function saveValues(style: ElementStyle, properties: readonly Property[]): () => void {
  const opacity = properties.includes('opacity') ? style.get('opacity') : null;
  const transform = properties.includes('transform') ? style.getTransform().copy() : null;
  return () => {
    if (opacity !== null) style.set('opacity', opacity, false);
    if (transform) PART_NAMES.forEach((_, part) => style.setPart(part, transform.get(part)));
  };
}
