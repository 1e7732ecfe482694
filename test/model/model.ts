// One tween, written for plainness: no lanes, no clock and no alarms. Its values are worked out afresh from its
// position whenever they are asked for. Times are small binary fractions, so its arithmetic is exact.

export const START_VALUES = { x: 1, y: -2, z: 0.5 };

export const FORMULAS = {
  linear: (t) => t,
  quadIn: (t) => t * t,
  cubicOut: (t) => 1 - (1 - t) ** 3,
  own: (t) => t * t * (3 - 2 * t),
};

/** The values at a time in the first pass. Each step starts from what the steps before it leave. */
function valuesInChain(steps, time) {
  const values = { ...START_VALUES };
  const moves = steps.filter((step) => step.props);
  const firstMove = moves.find(({ kind }) => kind !== 'set');
  for (const move of moves) {
    const { kind, props, start, ms, ease } = move;
    const isSetBefore = (key) => moves.slice(0, moves.indexOf(move)).some((earlier) => key in earlier.props);
    const eased = time < start ? 0 : time >= start + ms ? 1 : FORMULAS[ease]((time - start) / ms);
    for (const [key, given] of Object.entries(props)) {
      const leads = kind === 'from' && move === firstMove && !isSetBefore(key);
      if (time < start && !leads) continue;
      const now = values[key];
      const [from, to] = kind === 'from' ? [given, now] : [now, kind === 'by' ? now + given : given];
      values[key] = from + (to - from) * eased;
    }
  }
  return values;
}

export class Model {
  duration = 0;
  reversed = false;
  pass = 0;
  /** Time into the pass; -Infinity while nothing has begun. */
  elapsed = -Infinity;
  /** It was put where it is, rather than played there. */
  isPlaced = false;
  hasStarted = false;
  hasArrived = false;
  finishedReversed = false;
  queue = [];

  constructor({ steps, options }, emit) {
    Object.assign(this, options, { emit, state: options.paused ? 'paused' : 'playing' });
    this.steps = steps.map((step, index) => ({ ...step, index, start: (this.duration += step.ms) - step.ms }));
    this.period = this.duration + this.loopDelay;
    this.lastPass = this.period && (this.loop === true ? Infinity : this.loop);
    this.totalDuration = this.duration + this.lastPass * this.period;
  }

  get position() {
    return this.pass * this.period + Math.max(0, this.elapsed);
  }

  get values() {
    return this.valuesAt(this.pass, this.elapsed);
  }

  valuesAt(pass, elapsed) {
    const time = this.isMirrored(pass) ? Math.max(0, this.duration - elapsed) : elapsed;
    const values = valuesInChain(this.steps, time);
    if (this.loopMode !== 'incremental') return values;
    const [first, last] = [-Infinity, Infinity].map((edge) => valuesInChain(this.steps, edge));
    for (const key in values) values[key] += pass * (last[key] - first[key]);
    return values;
  }

  /** The pass that a position is in, and the time into it. An edge belongs to the later pass. */
  locate(position) {
    const pass = this.lastPass && Math.min(this.lastPass, Math.floor(position / this.period));
    return [pass, position - pass * this.period];
  }

  /** Moves, and queues the events on the way. `fire` then delivers them. */
  advance(delta) {
    if (this.state !== 'playing') return;
    const to = this.clamp(this.position + delta * this.timeScale * (this.reversed ? -1 : 1));
    this.travel(...this.locate(to), to === (this.reversed ? 0 : this.totalDuration));
  }

  fire() {
    while (this.queue.length) {
      const event = this.queue.shift();
      if (event !== 'arrival') this.emit(event);
      else if (this.hasArrived) this.finish();
    }
  }

  /** Does what the control of that name does. */
  control(name, value) {
    if (this.state !== 'killed') this[name](value);
  }

  play() {
    this.head(false);
  }

  playReverse() {
    this.head(true);
  }

  pause() {
    if (this.state !== 'playing') return;
    Object.assign(this, { state: 'paused', hasArrived: false });
    this.emit('pause');
  }

  setTimeScale(timeScale) {
    if (timeScale !== this.timeScale) Object.assign(this, { timeScale, hasArrived: false });
  }

  restart() {
    this.jump(0, -Infinity);
    Object.assign(this, { state: 'playing', reversed: false, hasStarted: false });
  }

  seek(time) {
    if (this.state === 'finished' && this.clamp(time) !== this.position) this.state = 'paused';
    this.jump(...this.locate(this.clamp(time)));
  }

  complete() {
    if (this.state === 'finished' && this.finishedReversed === this.reversed) return;
    this.state = 'playing';
    if (this.reversed) this.travel(0, 0, true);
    else if (this.totalDuration < Infinity) this.travel(this.lastPass, this.duration, true);
    else this.travel(this.pass, Math.max(this.elapsed, this.duration), true);
    this.fire();
  }

  kill() {
    Object.assign(this, { state: 'killed', queue: [] });
    this.emit('kill');
  }

  clamp(position) {
    return Math.min(Math.max(position, 0), this.totalDuration);
  }

  isMirrored(pass) {
    return this.loopMode === 'yoyo' && pass % 2 === 1;
  }

  head(reversed) {
    if (reversed !== this.reversed) Object.assign(this, { reversed, hasArrived: false });
    const isAtEnd = this.position === (reversed ? 0 : this.totalDuration);
    if (this.state !== 'finished' || this.finishedReversed !== reversed || !isAtEnd) this.state = 'playing';
  }

  jump(pass, elapsed) {
    Object.assign(this, { pass, elapsed, isPlaced: true, hasArrived: false, queue: [] });
  }

  travel(pass, elapsed, arrives) {
    const ahead = this.reversed ? -Infinity : Infinity;
    const leavesEdge = this.isPlaced && this.position === (this.reversed ? this.totalDuration : 0);
    let from = leavesEdge ? -ahead : this.elapsed;
    // With no length to go back through, going back undoes the steps.
    if (this.reversed && (!this.totalDuration || from === -Infinity)) elapsed = -Infinity;
    if (!this.hasStarted) this.queue.push('start');
    if (pass !== this.pass) {
      const isOnward = pass > this.pass;
      this.cross(this.pass, from, isOnward ? Infinity : -Infinity);
      this.queue.push('loop');
      const turns = this.loopMode === 'yoyo' && Math.abs(pass - this.pass) === 1;
      from = turns ? (isOnward ? 0 : this.duration) : isOnward ? -Infinity : Infinity;
    }
    this.cross(pass, from, elapsed);
    Object.assign(this, { pass, elapsed, isPlaced: false, hasStarted: true, hasArrived: arrives });
    if (arrives) this.queue.push('arrival');
  }

  /** Queues the calls between two times into a pass: those at `to`, and not those at `from`. */
  cross(pass, from, to) {
    // A yoyo spends its loop delay on the turning point.
    const rest = (time) => (this.loopMode === 'yoyo' && time < Infinity ? Math.min(time, this.duration) : time);
    [from, to] = [from, to].map(rest).map((time) => (this.isMirrored(pass) ? this.duration - time : time));
    const calls = this.steps.filter(({ kind }) => kind === 'call');
    const crossed =
      from <= to
        ? calls.filter(({ start }) => from < start && start <= to)
        : calls.filter(({ start }) => to <= start && start < from).reverse();
    this.queue.push(...crossed.map(({ index }) => `call ${index}`));
  }

  finish() {
    Object.assign(this, { state: 'finished', isPlaced: true, hasStarted: false, hasArrived: false });
    this.finishedReversed = this.reversed;
    this.emit('complete');
    if (this.autoKill && this.state === 'finished') this.kill();
  }
}
