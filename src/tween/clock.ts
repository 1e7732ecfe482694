import { EPSILON } from '../core/abi';
import { Lanes } from '../core/lanes';
import type { AbstractTween } from './abstract-tween';
import { Agenda } from './agenda';
import { Watchers } from './watchers';

export { EPSILON };

/** The clock is wound back when it passes this, so that it is as exact after a month as at the start. */
const REWIND_AT = 65536;

/** Shared by the animations that were started together between two ticks of a self-ticking engine. */
export interface Birth {
  /** Milliseconds of the coming update that passed before they started. */
  uncounted: number;
}

/** A stream of time, and all that runs on it: lanes, and an alarm for each animation's next boundary. */
export class Clock {
  now = 0;
  /** How far the clock has been wound back in all. */
  rewound = 0;
  readonly lanes: Lanes;
  readonly agenda = new Agenda();
  readonly watchers = new Watchers();
  /** By alarm slot, in the order they were started. */
  readonly animations: (AbstractTween | null)[] = [];
  /** By alarm slot: the time at which a top-level animation's position would be 0. */
  readonly origins: number[] = [];
  private readonly alarms: number[] = [];
  private readonly births: (Birth | null)[] = [];
  private nextAlarm = Infinity;
  private holes = 0;
  /** What the last additions rounded away (Kahan summation). */
  private lostTime = 0;

  constructor(report: (error: unknown) => void) {
    this.lanes = new Lanes(report);
  }

  advance(delta: number): void {
    if (!delta) return;
    const step = Math.max(0, delta - this.lostTime);
    const now = this.now + step;
    this.lostTime = now - this.now - step;
    this.now = now;
    if (now < REWIND_AT) return;
    const by = Math.floor(now);
    this.now -= by;
    this.rewound += by;
    this.nextAlarm -= by;
    this.lanes.shiftTime(-by);
    for (let slot = 0; slot < this.alarms.length; slot++) {
      this.alarms[slot] -= by;
      this.origins[slot] -= by;
    }
  }

  setAlarm(animation: AbstractTween, time: number): void {
    if (animation.alarm < 0) {
      if (this.holes > 64 + this.animations.length / 2) this.compact();
      animation.alarm = this.animations.push(animation) - 1;
      this.origins.push(0);
      this.births.push(null);
    }
    this.alarms[animation.alarm] = time;
    if (time < this.nextAlarm) this.nextAlarm = time;
  }

  setBirth(animation: AbstractTween, birth: Birth | null): void {
    this.births[animation.alarm] = birth;
  }

  clearAlarm(animation: AbstractTween): void {
    const slot = animation.alarm;
    if (slot < 0) return;
    this.animations[slot] = this.births[slot] = null;
    this.alarms[slot] = Infinity;
    this.holes++;
    animation.alarm = -1;
  }

  alarmOf(animation: AbstractTween): number {
    return this.alarms[animation.alarm];
  }

  /** Puts the animations that have reached a boundary on the agenda. */
  ring(scale: number): void {
    if (this.holes > this.animations.length / 2) this.compact();
    const limit = this.now + EPSILON;
    if (this.nextAlarm > limit) return;
    const { alarms, animations, births } = this;
    let next = Infinity;
    for (let slot = 0; slot < alarms.length; slot++) {
      const time = alarms[slot];
      if (time > limit) {
        if (time < next) next = time;
        continue;
      }
      alarms[slot] = Infinity;
      const animation = animations[slot]!;
      const birth = births[slot];
      if (birth) {
        this.origins[slot] += birth.uncounted * scale;
        births[slot] = null;
      }
      animation.markDue(this.agenda, time);
    }
    this.nextAlarm = next;
  }

  private compact(): void {
    const { animations, alarms, origins, births } = this;
    let kept = 0;
    for (let slot = 0; slot < animations.length; slot++) {
      const animation = animations[slot];
      if (!animation) continue;
      animations[kept] = animation;
      alarms[kept] = alarms[slot];
      origins[kept] = origins[slot];
      births[kept] = births[slot];
      animation.alarm = kept++;
    }
    animations.length = alarms.length = origins.length = births.length = kept;
    this.holes = 0;
  }
}
