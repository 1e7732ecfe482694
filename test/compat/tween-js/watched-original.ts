// The npm original, under watch for the faults that docs/migrating-from-tween-js.md lists. Those at the turn of a
// pass are put right by the original's own means. Any other spoils its target, whose values then count no more.
import { runInThisContext } from 'node:vm';

const spoiled = new WeakSet();

export const isPlain = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
export const leaves = (goal) => Object.values(goal).flatMap((value) => (isPlain(value) ? leaves(value) : [value]));

/** Takes tween.js 23 or 25. */
export function watch(original) {
  /** Nothing else can reach the subtraction that misses the end of a pass, so it is replaced in the method's text. */
  const updateText = String(original.Tween.prototype.update).replace('time - this._startTime', 'this.elapsedAt(time)');
  const exactUpdate = runInThisContext(`(now, Tween) => ${updateText}`)(original.now, original.Tween);

  class Tween extends original.Tween {
    spoilIf(condition, _fault) {
      if (condition) spoiled.add(this._object);
    }

    update(time, autoStart) {
      const outer = this.time;
      this.time = time;
      try {
        return exactUpdate.call(this, time, autoStart);
      } finally {
        this.time = outer;
      }
    }

    elapsedAt(time) {
      return time === this._startTime + this._duration ? this._duration : time - this._startTime;
    }

    to(goal, duration) {
      this.spoilIf(!this._isPlaying && this.hasTurned, 'to() after a yoyo or a repeated list');
      super.to(goal, duration);
      this.goal = goal;
      return this;
    }

    start(time, afresh) {
      const isAgain = !this._isPlaying && afresh && this._propertiesAreSetUp;
      this.spoilIf(isAgain && leaves(this._valuesEnd).some(Array.isArray), 'a list gains a start value');
      const hasTextStart = typeof this._object.x === 'string' && Array.isArray(this._valuesEnd.x);
      this.spoilIf(!this._isPlaying && hasTextStart, 'a list starts with text');
      return super.start(time, afresh);
    }

    /** At the very end of its last repeat, the original's progress is 0. */
    get _easingFunction() {
      return (progress) => {
        const { _duration: duration } = this;
        const period = duration + (this._repeatDelayTime ?? this._delayTime);
        const elapsed = this.elapsedAt(this.time);
        const shown = elapsed === duration + this._repeat * period ? 1 : progress;
        const eased = this.ease(shown);
        this.progress = shown;
        return eased;
      };
    }

    set _easingFunction(ease) {
      this.ease = ease;
    }

    _updateProperties(object, starts, ends, eased) {
      if (ends !== this._valuesEnd) return super._updateProperties(object, starts, ends, eased);
      const elapsed = this.elapsedAt(this.time);
      const period = (this.period = this._duration + (this._repeatDelayTime ?? this._delayTime));
      this.elapsed = elapsed;
      this.spoilIf(!this._propertiesAreSetUp && leaves(ends).some(Array.isArray), 'a list with no start value');
      this.spoilIf(!this._propertiesAreSetUp && Object.values(ends).some(isPlain), 'nested keys with no start value');
      const isLoop = (list) => Array.isArray(list) && list[0] === list.at(-1);
      const isCurved = this._interpolationFunction === original.Interpolation.CatmullRom;
      this.spoilIf(isCurved && eased > 1 && leaves(ends).some(isLoop), 'an overshoot runs off a closed list');
      this.spoilIf(elapsed < 0, 'an ease outside 0 to 1');
      this.spoilIf(Number.isNaN(elapsed) && this._duration, 'a time of NaN');
      const ahead =
        !this._duration || elapsed <= this._duration ? 0 : Math.min(Math.trunc(elapsed / period), this._repeat);

      // Shows the moment with the values of its own pass, and leaves the state as it was.
      const saved = [this._valuesStart, this._valuesEnd, this._valuesStartRepeat].map((each) => [each, { ...each }]);
      if (ahead < Infinity) this.turn(ahead);
      super._updateProperties(object, starts, ends, eased);
      for (const [each, copy] of ahead > 0 ? saved : []) {
        for (const key in each) delete each[key];
        Object.assign(each, copy);
      }
    }

    /** The original calls this at every repeat, after it has turned once however many passes have gone by. */
    get _onRepeatCallback() {
      return (object) => {
        const passes = Math.round((this._startTime - this.before.start) / this.before.period);
        this.hasTurned ||= this._yoyo || leaves(this._valuesStartRepeat).some(Array.isArray);
        if (passes > 1 && passes < Infinity) this.turn(passes - 1);
        if (passes > 1 && passes % 2 === 0 && this._yoyo) this._reversed = !this._reversed;
        this.repeatCallback?.(object);
      };
    }

    set _onRepeatCallback(callback) {
      this.repeatCallback = callback;
    }

    get _onUpdateCallback() {
      return (object) => {
        const { period, elapsed } = this;
        this.updateCallback?.(object, this.progress);
        this.before = { start: this._startTime, period };
        if (this._repeat > 0 && (elapsed >= this._duration || !this._duration)) this.checkTurn();
        this.spoilIf(!period && this._repeat > 0 && this._repeat < Infinity && elapsed, 'passes that take no time');
      };
    }

    set _onUpdateCallback(callback) {
      this.updateCallback = callback;
    }

    checkTurn() {
      const ends = Object.values(this._valuesEnd);
      const hasNestedText = ends.filter(isPlain).some((end) => leaves(end).some((leaf) => typeof leaf === 'string'));
      this.spoilIf(!this._propertiesAreSetUp, 'a repeat before start()');
      this.spoilIf(
        ends.some((end) => typeof end === 'string' && /^\d/.test(end)),
        'unsigned text moves the start',
      );
      this.spoilIf(this._yoyo && hasNestedText, 'nested text in a yoyo');
      this.spoilIf(this._yoyo && this._valuesEnd === this.goal, 'a yoyo overwrites a dynamic goal');
      this.spoilIf(
        Array.isArray(this._valuesStartRepeat.y) && this._valuesEnd === this.goal,
        'a repeated list loses its start',
      );
    }

    turn(passes) {
      if (passes > 0) this.checkTurn();
      for (; passes > 0; passes--) {
        for (const key in this._valuesStartRepeat) {
          const end = this._valuesEnd[key];
          if (this._yoyo) this._swapEndStartRepeatValues(key);
          else if (typeof end === 'string') this._valuesStartRepeat[key] += parseFloat(end);
          this._valuesStart[key] = this._valuesStartRepeat[key];
        }
      }
    }
  }

  // Version 25 forgets a tween's group when another group is told to remove it.
  if (original.Tween.prototype.remove) {
    Object.defineProperty(Tween.prototype, '_group', {
      get() {
        return this.home?._tweens[this._id] && this.home;
      },
      set(group) {
        if (group) this.home = group;
      },
    });
  }

  return { ...original, Tween, isSpoiled: (target) => spoiled.has(target) };
}
