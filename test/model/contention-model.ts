// The rules of docs/interruptions.md, written for plainness. It has no frames: all animations go together from one
// moment at which something happens to the next. Times are small binary fractions, so those moments are exact.
//
// Where the rules leave a value open, it is NaN, and so is all that follows from it. Where they leave open who has a
// property, the model stops. Either way, the engine must still give the same at every frame size.
import { START_VALUES } from './programs';
import { schedule } from './schedule';

class LeftOpen extends Error {}

function leaveOpenIf(condition, what) {
  if (condition) throw new LeftOpen(what);
}

const isSame = (a, b) => Math.abs(a - b) < 1e-9;
const agreed = (a, b) => (isSame(a, b) ? a : NaN);
const hasBegun = (step) => step.time >= 0;
const timeInto = (step, time = step.time) => (time < 0 ? -1 : Math.min(time, step.ms));
const isOver = ({ animation, first, last }) =>
  animation.reversed ? animation.position <= first : animation.position >= last;
/** It has been under way, and will be again or still is. */
const isUnfinished = ({ animation, first, last }) => first < animation.position && animation.position < last;
const playsOn = (step) => step.animation.state === 'playing' && !isOver(step);
const isUnderWay = ({ animation: { position, reversed }, spans }) =>
  spans.some(({ start, end }) =>
    reversed ? start < position && position <= end : start <= position && position < end,
  );
const touches = ({ start, end }, position) => start === position || end === position;

function valueOf(step, time = timeInto(step)) {
  const { kind, from, to, ms, given } = step;
  if (kind === 'clip') {
    const [key, share] = time < ms / 2 ? [0, time / (ms / 2)] : [1, time / (ms / 2) - 1];
    return given[key] + (given[key + 1] - given[key]) * share;
  }
  if (time >= ms) return to;
  if (time <= 0) return from;
  if (kind === 'spring') return from + (to - from) * step.pull(time) + step.velocity * step.push(time);
  return from + (to - from) * step.ease(time / ms);
}

/**
 * Two things are left open among a timeline's looping children: what a later sibling shows while its loop has taken it
 * back to before its step, and whether a set or a clip still shows once a yoyo has ended on its start.
 */
function shownValueOf(step, value = valueOf(step)) {
  const { steps, position } = step.animation;
  const isBackAtStart = step.time === 0 && step.spans.some(({ end, isMirrored }) => isMirrored && end <= position);
  if (step.isInLoopingChild && isBackAtStart) return NaN;
  const isRivalClip = (other) =>
    other.kind === 'clip' && other.node !== step.node && other.property === step.property && other.first <= position;
  // The clips of a looping timeline lie together, by when that timeline starts.
  if (step.kind === 'clip' && step.isInLoopingChild && steps.some(isRivalClip)) return NaN;
  const covers = (other) =>
    other.node !== step.node && other.property === step.property && other.isInLoopingChild && other.first <= position;
  return steps.slice(steps.indexOf(step)).some((other) => !other.offset && covers(other)) ? NaN : value;
}

class ContentionModel {
  /** In the order in which they were last started. */
  animations = [];
  byName = {};
  events = [];
  /** They hear of it in the next update. */
  overwritten = new Set();
  /** A property shows the sum of the two. */
  under = {};
  offsets = {};

  constructor() {
    for (const [object, values] of Object.entries(START_VALUES)) {
      for (const key in values) [this.under[`${object}.${key}`], this.offsets[`${object}.${key}`]] = [values[key], 0];
    }
  }

  get playing() {
    return this.animations.filter(({ state }) => state === 'playing');
  }

  sample() {
    return {
      values: Object.fromEntries(Object.keys(this.under).map((key) => [key, this.under[key] + this.offsets[key]])),
      states: Object.values(this.byName).map(({ state }) => state),
      activeCount: this.playing.length,
      events: [...this.events],
    };
  }

  make(name, node) {
    const hasReversedChild = ({ children }) => children?.some((each) => each.reversed || hasReversedChild(each.node));
    leaveOpenIf(hasReversedChild(node), 'the order of steps in a reversed child');
    const { paused, timeScale = 1, overwrite } = node.options;
    const animation = { ...schedule(node), name, node, timeScale, position: 0, reversed: false, queue: [] };
    // `lost` holds the steps that it no longer moves. `isPlaced` says that it was put where it is, not played there.
    Object.assign(animation, { state: paused ? 'paused' : 'playing', lost: new Set(), isPlaced: true, isNew: true });
    const moments = [0, animation.delay, animation.total, ...animation.marks.map(({ at }) => at)];
    for (const step of animation.steps) {
      const ends = step.spans.flatMap(({ start, end }) => [start, end]);
      Object.assign(step, { animation, time: -Infinity, first: Math.min(...ends), last: Math.max(...ends), added: 0 });
      moments.push(...ends, ...step.edges);
    }
    animation.moments = [...new Set(moments)].sort((a, b) => a - b);
    for (const step of animation.steps) if (step.leads) this.lead(step);
    if (overwrite) {
      leaveOpenIf(paused && animation.steps.some((step) => this.rivals(step).length), 'a paused overwrite');
      for (const { index } of animation.steps) this.overwrite(animation.steps.filter((step) => step.index === index));
    }
    this.animations.push((this.byName[name] = animation));
  }

  /** A leading `from` shows at once. Its goal is known here only when nothing else has a say in it. */
  lead(step) {
    const { animation, property } = step;
    const isContested = this.rivals(step).length > 0;
    const isShared = animation.steps.some(
      (other) =>
        other !== step && other.property === property && (other.node !== step.node || other.index < step.index),
    );
    leaveOpenIf(isShared || (isContested && (step.first || animation.state === 'paused')), 'a contested lead');
    const isEntrance = (other) => other.kind === 'from' && other.property === property;
    const isRepeated = this.animations.some(({ state, steps }) => state === 'paused' && steps.some(isEntrance));
    step.goal = isContested || isRepeated || !isSame(this.offsets[property], 0) ? NaN : this.under[property];
    this.under[property] = step.goal * 0 + step.given;
  }

  /** The steps of other playing animations on the same property. */
  rivals({ animation, property }) {
    const others = this.playing.filter((other) => other !== animation);
    return others.flatMap(({ steps }) => steps.filter((step) => step.property === property));
  }

  /** Those of them that own, and have not lost it. */
  contenders(step) {
    return this.rivals(step).filter((rival) => !rival.offset && !rival.animation.lost.has(rival));
  }

  isContested(step) {
    return this.contenders(step).some((rival) => !isOver(rival) && (rival.isHolding || isUnfinished(rival)));
  }

  // Time

  update(ms) {
    for (const each of this.overwritten)
      if (each.state === 'paused' && each.isInterrupted) this.end(each, 'paused', 'interrupt');
    this.overwritten.clear();
    for (let delta = 0; ;) {
      const playing = this.playing;
      // All values are brought to the moment before any step begins there.
      for (const each of playing)
        this.approach(each, each.position + delta * each.timeScale * (each.reversed ? -1 : 1));
      for (const each of playing) each.reached = each.steps.filter((step) => this.isReached(step, delta > 0));
      for (const each of playing) this.arrive(each, delta > 0);
      for (const each of playing) this.conclude(each);
      if (!(ms -= delta)) return;
      const waits = this.playing.map((each) => Math.abs(this.nextMoment(each) - each.position) / each.timeScale);
      delta = Math.min(ms, ...waits);
    }
  }

  nextMoment({ moments, position, reversed }, isBackward = reversed) {
    return isBackward ? moments.findLast((at) => at < position) : moments.find((at) => at > position);
  }

  /** Moves the steps that have begun, on a stretch with no moment inside it. */
  approach(animation, position) {
    const side = Math.sign(animation.position - position);
    if (side) this.show(animation, (step) => step.timeAt((animation.position + position) / 2, 0));
    animation.position = position;
    animation.side = side;
    this.show(animation, (step) => (hasBegun(step) ? step.timeAt(position, side) : step.time));
  }

  isReached(step, hasMoved) {
    const { position, reversed, isNew, isResumed, lost } = step.animation;
    if (step.offset || lost.has(step)) return false;
    if (isResumed && isUnderWay(step)) return true;
    const isAtIt = step.spans.some(({ start, end }) => (reversed ? end : start) === position);
    if (hasMoved) return isAtIt || step.edges.includes(position);
    leaveOpenIf(isResumed && !isNew && isAtIt && this.isContested(step), 'resuming on a set');
    leaveOpenIf(isResumed && step.edges.includes(position) && this.isContested(step), 'resuming on an edge');
    return isNew && isAtIt;
  }

  /** Begins the steps at its position, and queues the events there. */
  arrive(animation, hasMoved) {
    const { position, reversed, reached, queue } = animation;
    this.beginSteps(animation);
    for (const step of reached) if (!animation.lost.has(step)) this.take(step);
    if (!animation.hasStarted && (reversed || position >= animation.delay)) {
      animation.hasStarted = true;
      queue.push('start');
    }
    if (hasMoved || (animation.isPlaced && position === (reversed ? animation.total : 0))) {
      const events = animation.marks.filter(({ at }) => at === position).map(({ event }) => event);
      queue.push(...(reversed ? events.reverse() : events));
    }
    Object.assign(animation, { isNew: false, isResumed: false, isPlaced: false });
  }

  conclude(animation) {
    const { steps, lost, node, position, reversed, total } = animation;
    this.emit(animation, ...animation.queue.splice(0));
    const toMove = steps.filter((step) => step.ms && !isOver(step));
    if (animation.hasJustLost && node.kind !== 'timeline' && toMove.every((step) => lost.has(step))) {
      leaveOpenIf(!toMove.length, 'losing nothing but a set');
      this.end(animation, 'paused', 'interrupt');
    } else if (position === (reversed ? 0 : total)) {
      Object.assign(animation, { hasStarted: false, isPlaced: true, finishedReversed: reversed });
      this.end(animation, 'finished', 'complete');
    }
    Object.assign(animation, { hasJustLost: false, reached: [] });
  }

  end(animation, state, event) {
    Object.assign(animation, { state, isInterrupted: event === 'interrupt' });
    this.emit(animation, event);
    if (animation.node.options.autoKill) this.kill(animation);
  }

  emit({ name }, ...events) {
    this.events.push(...events.map((event) => `${name} ${event}`));
  }

  // Who has a property

  take(step) {
    const order = ({ animation }) => this.animations.indexOf(animation);
    for (const rival of this.contenders(step)) {
      const { position, reversed, reached } = rival.animation;
      const isTurning = rival.edges.includes(position) && (reversed || rival.spans.some((span) => span.isMirrored));
      const isBackward = rival.spans.some((span) => touches(span, position) && (reversed || span.isMirrored));
      leaveOpenIf(isBackward || (isTurning && !(rival.ms && isOver(rival))), 'a tie with a step that plays backward');
      const isReachedLater = order(rival) > order(step) && reached.some((other) => isSameProperty(other, rival));
      leaveOpenIf(isReachedLater && rival.isHolding, 'a tie with a later pass of an animation that was started later');
      if (isOver(rival)) continue;
      leaveOpenIf(!rival.isHolding && isUnfinished(rival), 'whether a step that was resumed between passes holds');
      if (rival.isHolding) this.lose(rival);
    }
    step.isHolding = true;
    const shown = this.shownStep(step.animation, step.property);
    if (shown) this.write(step, shownValueOf(shown), shown === step);
    else if (step.hasRead) this.write(step, step.before, false);
    if (!step.isFirstTime) this.forgetEndedOffsets(step.property);
    step.isFirstTime = false;
  }

  lose(step) {
    for (const other of step.animation.steps) if (isSameProperty(other, step)) step.animation.lost.add(other);
    step.animation.hasJustLost = true;
  }

  overwrite(steps) {
    const rivals = steps.flatMap((step) => this.rivals(step));
    for (const animation of this.playing) {
      const shared = rivals.filter((rival) => rival.animation === animation);
      const ahead = shared.filter((rival) => !isOver(rival) && !animation.lost.has(rival));
      const isTimeline = animation.node.kind === 'timeline';
      const isPartlyOver = shared.some((step) => !ahead.some((other) => isSameProperty(other, step)));
      leaveOpenIf(isPartlyOver, 'overwriting what is over or lost');
      leaveOpenIf(isTimeline && shared.some(({ offset }) => offset), "overwriting a timeline's offset");
      for (const rival of shared) if (!rival.offset) this.lose(rival);
      if (!shared.length || isTimeline) continue;
      this.takeShakesOff(animation);
      for (const step of shared) animation.lost.add(step);
      Object.assign(animation, { state: 'paused', isInterrupted: true });
      this.overwritten.add(animation);
    }
  }

  /** A shake or a punch that is cut short leaves nothing behind. */
  takeShakesOff({ steps }) {
    for (const step of steps.filter(({ kind }) => kind === 'shake' || kind === 'punch')) {
      this.offsets[step.property] -= step.isAbsorbed ? NaN : step.added;
      step.added = 0;
    }
  }

  /** One that plays on shows again, even before any time has passed. */
  putOffsetsBack({ steps }) {
    for (const step of steps.filter((step) => step.offset)) {
      const added = hasBegun(step) ? step.offset(timeInto(step)) : 0;
      this.offsets[step.property] += step.isAbsorbed ? NaN : added - step.added;
      step.added = added;
    }
  }

  // Values

  shownStep({ steps, lost }, property) {
    return steps.findLast((step) => step.property === property && !step.offset && !lost.has(step) && hasBegun(step));
  }

  /** With `isSure` false, the rules don't say whether the value is written. */
  write({ animation, property }, value, isSure = true) {
    this.under[property] = isSure ? value : agreed(value, this.under[property]);
    for (const other of this.animations) {
      if (other === animation) continue;
      for (const step of other.steps) if (step.property === property) step.goal = NaN;
    }
  }

  /** Gives each step a new time, and writes what that changes. */
  show(animation, timeOf) {
    const changed = [];
    for (const step of animation.steps) {
      const before = timeInto(step);
      step.time = timeOf(step);
      if (hasBegun(step) && !step.hasRead) this.read(step);
      if (timeInto(step) !== before && !animation.lost.has(step)) changed.push(step);
    }
    for (const step of changed.filter(({ offset }) => offset)) {
      const added = hasBegun(step) ? step.offset(timeInto(step)) : 0;
      this.offsets[step.property] += step.isAbsorbed ? NaN : added - step.added;
      step.added = added;
      this.write(step, this.under[step.property]);
    }
    for (const property in this.under) {
      const shown = this.shownStep(animation, property);
      const isUndone = (step) =>
        step.property === property && !step.offset && step.hasRead && !hasBegun(step) && !animation.lost.has(step);
      const undone = changed.some(isUndone) && animation.steps.slice(animation.steps.indexOf(shown) + 1).find(isUndone);
      if (changed.includes(shown)) this.write(shown, shownValueOf(shown));
      else if (undone)
        this.write(undone, shownValueOf(undone, agreed(undone.before, shown ? shownValueOf(shown) : undone.before)));
      else if (shown && shown.time < shown.ms) this.write(shown, shownValueOf(shown), false);
      if (undone) this.forgetEndedOffsets(property);
    }
  }

  /** One by one, so that each starts from what those before it leave. Then the loops that end here turn over. */
  beginSteps(animation) {
    const { position, side, steps } = animation;
    for (const next of steps.filter((step) => !hasBegun(step) && step.timeAt(position, side) >= 0)) {
      this.show(animation, (step) => (step === next ? step.timeAt(position, side) : step.time));
    }
    if (steps.some((step) => step.edges.includes(position))) this.show(animation, (step) => step.timeAt(position, 0));
  }

  /** The first time that a step begins. */
  read(step) {
    const { animation, property, kind, given } = step;
    Object.assign(step, { hasRead: true, isFirstTime: true });
    if (step.offset) return;
    const isLost = animation.lost.has(step);
    if (kind === 'spring') step.velocity = isLost ? NaN : this.velocityFor(step);
    const ownOffsets = isLost ? NaN : this.absorbEndedOffsets(step);
    const isOnEdge = (other) => other.property === property && other.edges.includes(animation.position);
    const isOnSiblingsEdge = !isOnEdge(step) && animation.steps.some(isOnEdge);
    const now = isLost || isOnSiblingsEdge ? NaN : this.under[property];
    Object.assign(step, {
      before: kind === 'clip' ? NaN : now,
      from: now,
      to: kind === 'by' ? now + given : given - ownOffsets,
    });
    if (kind !== 'from') return;
    const isUnderFrom = this.rivals(step).some((rival) => rival.kind === 'from' && !isOver(rival));
    Object.assign(step, { from: given - ownOffsets, to: step.leads ? step.goal : isUnderFrom ? NaN : now });
    if (step.leads) step.before = given;
  }

  /** In units a millisecond. It is known when nothing moves the property, or just one step in mid-course. */
  velocityFor(step) {
    const { animation, node, property } = step;
    const isAtOwnSpeed = animation.node === node && animation.timeScale === 1;
    if (node.own.velocity !== undefined) return node.own.velocity / 1000;
    const moving = this.animations
      .filter((other) => other === animation || other.state === 'playing' || other.isInterrupted)
      .flatMap(({ steps }) => steps.filter((other) => other !== step && other.property === property))
      .filter(({ spans, animation: { position } }) =>
        spans.some(({ start, end }) => start <= position && position <= end),
      );
    if (!moving.length) return 0;
    const [mover] = moving;
    const { position, timeScale, reversed, state, lost } = mover.animation;
    const isSmooth = mover.time > 0 && mover.time < mover.ms && (mover.kind !== 'clip' || mover.time !== mover.ms / 2);
    const isShown = !mover.offset && state === 'playing' && !lost.has(mover) && animation.state === 'playing';
    if (moving.length > 1 || !isAtOwnSpeed || !isSmooth || !isShown || animation.isJumping) return NaN;
    if (this.shownStep(mover.animation, property) !== mover) return NaN;
    const [early, late] = [-1e-4, 1e-4].map((shift) => valueOf(mover, mover.timeAt(position + shift, 0)));
    return ((late - early) / 2e-4) * timeScale * (reversed ? -1 : 1);
  }

  offsetSteps(property) {
    return this.animations.flatMap(({ steps }) => steps.filter((step) => step.offset && step.property === property));
  }

  /** The sum of the offsets that are moving. */
  movingOffset(property) {
    const moving = this.offsetSteps(property).filter(playsOn);
    return moving.reduce((sum, step) => sum + (isUnderWay(step) || !step.added ? step.added : NaN), 0);
  }

  /**
   * A step that begins once an offset has ended starts from what shows. The offsets of its own timeline stay on top, for
   * a seek to undo. This returns their sum, which the step has to allow for.
   */
  absorbEndedOffsets({ animation, property }) {
    const isEnded = (step) => step.added && !playsOn(step);
    const own = this.offsetSteps(property).filter((step) => step.animation === animation && step.added);
    const sumOf = (steps) => steps.reduce((sum, step) => sum + (step.isAbsorbed ? NaN : step.added), 0);
    const kept = this.movingOffset(property) + sumOf(own.filter(isEnded));
    this.under[property] += this.offsets[property] - kept;
    this.offsets[property] = kept;
    for (const step of this.offsetSteps(property)) if (isEnded(step) && !own.includes(step)) step.isAbsorbed = true;
    return sumOf(own.filter((step) => step.time >= step.ms));
  }

  /** The rules don't say whether an offset that has ended stays on top of a step that plays again. */
  forgetEndedOffsets(property) {
    this.offsets[property] = agreed(this.offsets[property], this.movingOffset(property));
  }

  // Controls

  control(name, control, value) {
    const animation = this.byName[name];
    if (animation.state === 'killed') return;
    const isTurning = ['playReverse', 'seek', 'complete'].includes(control);
    leaveOpenIf(isTurning && !animation.total, 'the direction of an animation with no length');
    this[control](animation, value);
  }

  pause(animation) {
    if (animation.state !== 'playing') return;
    animation.state = 'paused';
    this.emit(animation, 'pause');
  }

  kill(animation) {
    this.takeShakesOff(animation);
    const isCutShort = (step) => step.offset && step.added && this.contenders(step).length;
    leaveOpenIf(animation.steps.some(isCutShort), 'what a killed offset leaves on a step');
    animation.state = 'killed';
    this.emit(animation, 'kill');
  }

  timeScale(animation, timeScale) {
    animation.timeScale = timeScale;
  }

  playReverse(animation) {
    leaveOpenIf(animation.isNew, 'going back from before the start');
    this.play(animation, undefined, true);
  }

  play(animation, _, reversed = false) {
    const { state, finishedReversed, steps, node } = animation;
    if (state === 'finished' && finishedReversed === reversed) {
      return leaveOpenIf(node.options.overwrite, 'whether playing at the end overwrites');
    }
    leaveOpenIf(
      reversed && steps.some((step) => step.time === 0 && step.ms > 0 && this.rivals(step).length),
      'whether leaving a step at its very start reaches it',
    );
    const isResting = (step) => step.kind === 'clip' && isUnfinished(step) && !isUnderWay(step);
    leaveOpenIf(
      steps.some((step) => isResting(step) && this.rivals(step).length),
      'whether a clip is under way between its passes',
    );
    const holdsOn = state === 'playing' && animation.reversed === reversed && !animation.lost.size;
    const isUndoneSet = (step) => !step.ms && step.time === 0 && !isSame(this.under[step.property], valueOf(step));
    leaveOpenIf(
      reversed && steps.some(isUndoneSet),
      'whether leaving a set that others have written over shows it again',
    );
    if (animation.lost.size || animation.isInterrupted || steps.some((step) => step.isAbsorbed))
      this.putOffsetsBack(animation);
    Object.assign(animation, { state: 'playing', reversed, isResumed: true, isInterrupted: false, lost: new Set() });
    for (const step of steps) Object.assign(step, { isHolding: holdsOn && step.isHolding, isFirstTime: false });
    this.animations = [...this.animations.filter((other) => other !== animation), animation];
    if (node.options.overwrite) this.overwrite(steps);
  }

  restart(animation) {
    // Whether what it had lost, or has played back over, is put back at once or only when reached, is left open.
    const hasWaited = new Set(animation.steps.filter((step) => step.hasRead && !hasBegun(step) && !step.offset));
    const isOpen = (step) => animation.lost.has(step) || hasWaited.has(step);
    const lost = animation.steps.filter(isOpen).map((step) => [step, this.under[step.property]]);
    animation.lost.clear();
    this.show(animation, () => -Infinity);
    for (const [step, value] of lost) this.write(step, hasWaited.has(step) ? NaN : value, false);
    for (const step of animation.steps) if (step.leads && !step.hasRead) this.write(step, step.given, false);
    Object.assign(animation, { state: 'paused', position: 0, isNew: true, isPlaced: true, hasStarted: false });
    this.play(animation);
  }

  /** Goes through every moment on the way, with no time passing. */
  jump(animation, goal, atEachMoment) {
    animation.isJumping = true;
    for (let position = animation.position; ;) {
      const hasMoved = position !== animation.position;
      this.approach(animation, position);
      atEachMoment(hasMoved);
      if (position === goal) break;
      const next = this.nextMoment(animation, goal < position);
      position = goal < position ? Math.max(goal, next) : Math.min(goal, next);
    }
    for (const step of animation.steps) {
      const shown = this.shownStep(animation, step.property);
      if (step === shown) this.write(step, shownValueOf(step), step.time < step.ms);
      if (step.leads && !hasBegun(step) && !shown) this.write(step, step.given, false);
      // Whether a run that has finished has still lost the property.
      if (animation.lost.has(step) && animation.hasFinishedRun) this.write(step, NaN);
      if (!step.offset) this.forgetEndedOffsets(step.property);
    }
    animation.isJumping = false;
  }

  seek(animation, time) {
    const goal = Math.min(time, animation.total);
    animation.hasFinishedRun = !animation.hasStarted;
    if (animation.state === 'finished' && goal !== animation.position) animation.state = 'paused';
    this.jump(animation, goal, () => this.beginSteps(animation));
    Object.assign(animation, { isNew: false, isPlaced: true });
    if (animation.state !== 'playing') return;
    for (const step of animation.steps.filter((step) => !step.offset && !animation.lost.has(step))) {
      const isThere = step.first <= goal && goal <= step.last;
      leaveOpenIf(isThere && this.isContested(step), 'a playing animation that is sought into a step');
      step.isHolding = isUnderWay(step);
    }
  }

  complete(animation) {
    const { state, reversed, finishedReversed, total, isInterrupted, steps } = animation;
    if (state === 'finished' && finishedReversed === reversed) return;
    leaveOpenIf(total === Infinity || isInterrupted, 'completing an endless or interrupted animation');
    const isAhead = (step) => !isOver(step) || (animation.isNew && !step.ms);
    leaveOpenIf(state !== 'playing' && animation.lost.size, 'whether complete() gives properties back');
    leaveOpenIf(
      steps.some((step) => !step.offset && !animation.lost.has(step) && isAhead(step) && this.isContested(step)),
      'whether complete() takes properties over',
    );
    Object.assign(animation, { reached: [], hasFinishedRun: false });
    this.jump(animation, reversed ? 0 : total, (hasMoved) => this.arrive(animation, hasMoved));
    this.conclude(animation);
  }
}

/** Two steps of one tween or clip, on one property. */
function isSameProperty(a, b) {
  return a.node === b.node && a.property === b.property;
}

/** The samples that `runProgram` must give, as far as the rules decide them. */
export function predict(program) {
  const [model, samples] = [new ContentionModel(), []];
  try {
    // Each node stands for one animation, even where the generator gave the same one twice.
    JSON.parse(JSON.stringify(program)).forEach(({ after, make, who, name, value }, index) => {
      leaveOpenIf(after === null && (name || program[index - 1]?.name), 'a control with no update next to it');
      if (after !== null) {
        model.update(after);
        samples.push(model.sample());
      }
      if (make) model.make(who, make);
      else if (name) model.control(who, name, value);
    });
  } catch (error) {
    if (!(error instanceof LeftOpen)) throw error;
  }
  return samples;
}
