import { refuse } from '../core/checks';

/** One step down an object tree. */
export interface NodeStep {
  /** `''` stands for any child. */
  name: string;
  /** Which of the nodes of that name, from 0; with no name, which child. Default: the first. */
  index?: number;
}

/** A track's path taken apart. */
export interface TrackPath {
  /** Empty for the object itself. */
  nodes: NodeStep[];
  /** The keys from the node to the value, as in `['material', 'opacity']`. */
  property: string[];
}

const MAX_PATH_LENGTH = 16_384;
const MAX_PROPERTY_DEPTH = 32;
/** An escaped character, a separator, or a run of neither. */
const TOKEN = /\\.?|[/#.]|[^\\/#.]+/gs;

/** Whether data that names this key could reach a prototype through it. */
export function leadsToPrototype(key: string): boolean {
  return key === '__proto__' || key === 'constructor' || key === 'prototype';
}

function split(tokens: string[], separator: string): string[][] {
  const parts: string[][] = [[]];
  for (const token of tokens) {
    if (token === separator) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts;
}

function textOf(tokens: string[]): string {
  return tokens.map((token) => (token[0] === '\\' ? token[1] : token)).join('');
}

/** Takes a path apart. `where` and `what` name it in errors. */
export function readPath(path: unknown, where: string, what: string): TrackPath {
  const fail = (expected: string): never => refuse(where, what, path, expected);
  if (typeof path !== 'string' || path.length > MAX_PATH_LENGTH) {
    return fail(`text of at most ${MAX_PATH_LENGTH} characters, such as "Hips/position"`);
  }
  const tokens: string[] = path.match(TOKEN) ?? [];
  if (tokens.at(-1) === '\\') fail('a character after the last backslash');
  const segments = split(tokens, '/');
  const property = split(segments.pop()!, '.').map(textOf);
  if (property.includes('')) fail('a property at its end, as in "Hips/position" or "Hips/position.x"');
  if (property.length > MAX_PROPERTY_DEPTH) fail(`a property at most ${MAX_PROPERTY_DEPTH} keys deep`);
  if (property.some(leadsToPrototype)) fail('a property that does not lead to a prototype');
  const nodes = segments.map((segment): NodeStep => {
    const [name, index, ...more] = split(segment, '#').map(textOf);
    if (index === undefined) return name ? { name } : fail('a name or an #index before each slash');
    if (more.length || !/^\d{1,9}$/.test(index)) fail('a whole number after #, or \\# for that character in a name');
    return { name, index: +index };
  });
  return { nodes, property };
}

/** Takes a track's path apart, and throws if it is not one. */
export function parseTrackPath(path: string): TrackPath {
  return readPath(path, 'parseTrackPath()', 'the path');
}

/** Puts a track's path together from names as they are, escaping what needs it. */
export function formatTrackPath(nodes: readonly (string | NodeStep)[], property: readonly string[]): string {
  const steps = nodes.map((node) => {
    const { name, index }: NodeStep = typeof node === 'string' ? { name: node } : node;
    return name.replace(/[\\/#]/g, '\\$&') + (index === undefined ? '' : `#${index}`);
  });
  return [...steps, property.map((key) => key.replace(/[\\/.]/g, '\\$&')).join('.')].join('/');
}
