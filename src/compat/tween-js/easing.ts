import { EASE_POW } from '../../core/abi';
import { EaseRecord } from '../../core/ease-record';
import { easeFunction, linearRecord } from '../../ease/easing';
import { DIRECTIONS, elasticShape, namedEases, type EaseName } from '../../ease/named-eases';
import { sharedEase } from '../../ease/shared-eases';

export type EasingFunction = (amount: number) => number;
export type EasingFunctionGroup = { In: EasingFunction; Out: EasingFunction; InOut: EasingFunction };

type Direction = keyof typeof DIRECTIONS;

/** tween.js swings at this period in all three directions. */
const ELASTIC_PERIOD = 0.4;
const MAX_POWER = 10_000;

function threeWays(make: (direction: Direction) => EasingFunction): EasingFunctionGroup {
  return { In: make('In'), Out: make('Out'), InOut: make('InOut') };
}

function family(name: string): Readonly<EasingFunctionGroup> {
  return Object.freeze(threeWays((direction) => namedEases[(name + direction) as EaseName]));
}

function elastic(direction: Direction): EasingFunction {
  const [kind, ...params] = elasticShape(DIRECTIONS[direction], 1, ELASTIC_PERIOD);
  return easeFunction(new EaseRecord(kind + DIRECTIONS[direction], params));
}

function linear(): EasingFunction {
  return Object.assign((amount: number) => amount, { record: linearRecord });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the literal is the type
function makeEasing() {
  return Object.freeze({
    Linear: Object.freeze({ None: linear(), ...threeWays(linear) }),
    Quadratic: family('quad'),
    Cubic: family('cubic'),
    Quartic: family('quart'),
    Quintic: family('quint'),
    Sinusoidal: family('sine'),
    Exponential: family('expo'),
    Circular: family('circ'),
    Elastic: Object.freeze(threeWays(elastic)),
    Back: family('back'),
    Bounce: family('bounce'),
    /** Eases of progress to any `power`, 4 by default, which is held above 0 and at most 10,000. */
    generatePow(power = 4): EasingFunctionGroup {
      const exponent = Math.min(Math.max(power, Number.EPSILON), MAX_POWER);
      return threeWays((direction) => sharedEase(EASE_POW + DIRECTIONS[direction], exponent));
    },
  });
}

/** The eases of tween.js. Each is a function of progress from 0 to 1, and runs in the core. */
export const Easing = /* @__PURE__ */ makeEasing();
