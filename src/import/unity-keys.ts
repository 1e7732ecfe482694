import type { CurveKey, CurveWrap, WeightedMode } from '../ease/animation-curve';
import type { Field } from './field';

export type UnityKey = Required<CurveKey>;

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
/** Some tools that write Unity's files spell it as .NET or YAML does. */
const INFINITY = /^[-+]?(?:Infinity|∞|\.inf)$/i;
const MAX_FLOAT = 3.5e38;
const WEIGHTED_MODES: Record<string, WeightedMode> = { 0: 'none', 1: 'in', 2: 'out', 3: 'both' };
/** The numbers in a file are not those of Unity's `WrapMode`. */
const WRAPS: Record<string, CurveWrap> = { 0: 'pingPong', 1: 'loop', 2: 'clamp' };

export function numberOf(field: Field, fallback?: number): number {
  const { value } = field;
  if (!field.exists && fallback !== undefined) return fallback;
  const isFloat = typeof value === 'string' && NUMBER.test(value) && Math.abs(+value) < MAX_FLOAT;
  return isFloat ? +value : field.refuse('a finite number');
}

function slopeOf(field: Field): number {
  const { value } = field;
  if (typeof value !== 'string' || !INFINITY.test(value)) return numberOf(field);
  return value[0] === '-' ? -Infinity : Infinity;
}

/** The keys of a curve, in seconds. For a curve of vectors, those of one `axis`. */
export function keysOf(curve: Field, axis?: string): UnityKey[] {
  if (!curve.get('m_Curve').exists) curve.get('m_Curve').refuse('a list of keys');
  let last = -Infinity;
  return curve
    .get('m_Curve')
    .items()
    .map((key) => {
      const part = (name: string): Field => (axis ? key.get(name).get(axis) : key.get(name));
      const weightedMode = key.get('weightedMode').lookUp(WEIGHTED_MODES, '0');
      // A weight that is not in use may hold anything.
      const weight = (side: 'in' | 'out'): number =>
        [side, 'both'].includes(weightedMode) ? Math.min(Math.max(numberOf(part(`${side}Weight`)), 0), 1) : 1 / 3;
      const time = numberOf(key.get('time'));
      if (time < last) key.get('time').refuse(`${last} or later`);
      last = time;
      return {
        time,
        value: numberOf(part('value')),
        inTangent: slopeOf(part('inSlope')),
        outTangent: slopeOf(part('outSlope')),
        inWeight: weight('in'),
        outWeight: weight('out'),
        weightedMode,
      };
    });
}

export function wrapsOf(curve: Field): { preWrap: CurveWrap; postWrap: CurveWrap } {
  return {
    preWrap: curve.get('m_PreInfinity').lookUp(WRAPS, '2'),
    postWrap: curve.get('m_PostInfinity').lookUp(WRAPS, '2'),
  };
}
