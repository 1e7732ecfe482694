import { normalize } from './css-properties';
import type { ElementStyle } from './element-style';
import type { Slot } from './slots';
import { tokenize } from './tokens';
import { neutralOf, PARTS, type Part } from './transform';

export function idOfPart(part: string): string {
  return `transform.${part}`;
}

export function partSlot(style: ElementStyle, part: Part): Slot {
  const [call, unit] = PARTS[part];
  return {
    name: part,
    ids: [idOfPart(part)],
    grammar: { bare: unit ? undefined : 'ratio', mixes: true },
    unit,
    isMotion: true,
    get: () => style.getPart(part),
    set: (text) => style.setPart(part, text || neutralOf(part)),
    accepts: (text) => normalize('transform', `${call}(${text})`) !== '' && normalize('--part', text) !== '',
    compute: (text) => style.compute('--tweenlane-part', text ?? ''),
    tokenize,
  };
}
