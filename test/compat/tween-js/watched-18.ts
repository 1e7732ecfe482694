// tween.js 18.6, unchanged, under watch for what docs/migrating-from-tween-js.md says an app of that version would
// notice. A difference in values spoils the target. After a difference in timing, the rest of the log counts no more.
import * as original from 'tween.js-18';
import { isPlain, leaves } from './watched-original';

/** Appends null to `log` where it stops counting. */
export function watch18(log) {
  const spoiled = new WeakSet();

  class Tween extends original.Tween {
    spoilIf(condition, _difference) {
      if (condition) spoiled.add(this._object);
    }

    endIf(condition, _difference) {
      if (condition) log.push(null);
    }

    /** The values in its goal, which 18.6 inherits from. */
    get ends() {
      return Object.keys(this.goal).map((key) => this.goal[key]);
    }

    to(goal, duration) {
      this.spoilIf(this.hasRepeated, 'to() after a yoyo or a repeated list');
      this.goal = goal;
      this.hasStarted = false;
      return super.to(goal, duration);
    }

    start(time) {
      if (this._isPlaying) return this;
      const hasList = leaves(this.goal).some(Array.isArray);
      this.spoilIf(this.hasStarted && (hasList || this.ends.some(isPlain)), 'a restart reads lists and objects again');
      this.spoilIf(this.isStartingItself, 'an update restarts from the first values');
      this.spoilIf(typeof this._object.x === 'string' && hasList, 'a list starts with text');
      this.isStartingItself = false;
      this.hasStarted = true;
      return super.start(time);
    }

    update(time, autoStart = true) {
      const outer = this.time;
      this.time = time;
      this.isStartingItself =
        autoStart && !this._isPlaying && !this._goToEnd && time <= this._startTime + this._duration;
      const result = super.update(time, autoStart);
      this.isStartingItself = false;
      this.time = outer;
      return result;
    }

    get _easingFunction() {
      const elapsed = this.time - this._startTime;
      this.endIf(elapsed < 0, 'an ease outside 0 to 1');
      this.endIf(this._repeat > 0 && elapsed > this._duration, 'a late repeat');
      return this.ease;
    }

    set _easingFunction(ease) {
      this.ease = ease;
    }

    _updateProperties(object, starts, ends, eased) {
      const lists = leaves(this.goal).filter(Array.isArray);
      this.spoilIf(!this.hasStarted && (lists.length || this.ends.some(isPlain)), 'an update before start()');
      const isCurved = this._interpolationFunction === original.Interpolation.CatmullRom;
      this.spoilIf(isCurved && eased > 1 && lists.length, 'an overshoot runs off a closed list');
      super._updateProperties(object, starts, ends, eased);
    }

    get _onUpdateCallback() {
      return (object, progress) => {
        const timing = () => [this._startTime, this._duration, this._delayTime, this._repeatDelayTime].join();
        const [before, duration] = [timing(), this._duration];
        const isOnTime = duration > 0 && this.time === this._startTime + duration;
        this.updateCallback?.(object, progress);
        this.endIf(duration !== this._duration, 'onUpdate changes the duration');
        if (progress < 1 || !(this._repeat > 0)) return;
        this.endIf(!isOnTime || timing() !== before, 'a late repeat');
        const hasLists = leaves(this.goal).some(Array.isArray);
        const hasNestedText = this.ends.filter(isPlain).some((end) => leaves(end).some((leaf) => leaf.length));
        const hasPlainText = this.ends.some((end) => typeof end === 'string' && /^\d/.test(end));
        this.spoilIf(!this.hasStarted || hasPlainText || (this._yoyo && hasNestedText), 'the faults of repeats');
        this.hasRepeated ||= this._yoyo || hasLists;
      };
    }

    set _onUpdateCallback(callback) {
      this.updateCallback = callback;
    }
  }

  return { ...original, Tween, isSpoiled: (target) => spoiled.has(target) };
}
