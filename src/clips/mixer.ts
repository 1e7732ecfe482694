import { performGuarded } from '../runtime/controls';
import { DUE, FINISHED, INTERRUPTED, KILLED, PLAYING, RUNNING } from '../runtime/flags';
import { liftOffsets } from '../runtime/offsets';
import { clockOf, type Playable } from '../runtime/playable';
import { clockPosition, positionOf, speedOf, timeAt } from '../runtime/position';
import { DROPPED, keptParts, LISTED, partsOf, PASSIVE, REACHED, type Row } from '../runtime/row';
import { letGo, regainParts } from '../runtime/takeover';
import { expireMoving, hold } from '../runtime/transitions';
import type { Playhead } from '../time/playhead';
import { totalOf } from '../time/timing';
import { ActorMover } from './actor-place';
import type { BoundProperty } from './bound-property';
import type { ClipPlayable } from './clip-playable';
import { LayerBlender, type Layer } from './layer-blender';
import { planTravel, stepOf } from './layer-travel';
import type { Layered, Playback } from './playback';
import { PoseSink } from './pose-sink';
import { Poser } from './poser';
import { Rig } from './rig';

const topOf = (layer: Layer): Playback => layer[layer.length - 1];
/** Whether the newest playback of a layer shows nothing, `time` milliseconds from the end of the update. */
function isOver(top: Playback, time = 0): boolean {
  const { tween } = top;
  return (tween.layer > 0 && (tween.flags & INTERRUPTED) !== 0) || top.isOverAt(positionOf(tween, time));
}

/** Where a clip is `time` milliseconds from the end of the update, even if that is its first. */
const positionAt = (clip: Playable, time: number): number =>
  clip.flags & PLAYING && clip.flags & (RUNNING | DUE) ? clockPosition(clip, time) : clip.at;

/** When, counted from the end of the update, a clip is at a position that it has just reached. */
const timeOf = (clip: Playable, position: number): number =>
  clip.scheduler.phase === 'boundaries' ? timeAt(clip, position, -Infinity) : 0;

/**
 * Keeps the layers of an `AnimationComponent`, and poses its object from them. Only the newest playback of a layer owns
 * any properties. Those of several layers hold a property together, and lose it together.
 */
export class Mixer extends Poser {
  /** Lowest first. The lists are replaced and never changed, because a setter or a listener may play a clip. */
  private layers: readonly Layer[] = [];
  /** Those that have yet to begin. */
  private waiting: readonly Playback[] = [];
  /** The playback that began last, and those whose pose it fades in from. */
  private newest: Playback | null = null;
  private shown: Playback[] = [];
  /** The properties that clips have lost, and get back when the clip that has them here lets go. */
  private borrowed: [PoseSink, BoundProperty][] = [];
  private motion: ClipPlayable['motion'] = null;
  private mover: ActorMover | null = null;
  private readonly blender = new LayerBlender();

  constructor(private readonly actor: object) {
    super();
  }

  /** The newest tween of each layer that shows or is about to. */
  get tweens(): Layered[] {
    const all = [...this.layers.map(topOf).filter((top) => !isOver(top)), ...this.waiting];
    return [...new Map(all.map(({ tween }) => [tween.layer, tween])).values()];
  }

  add(playback: Playback): void {
    const { tween } = playback;
    const older = this.playbacksOf(tween.layer);
    const last = older.at(-1);
    const shows = last !== undefined && (this.waiting.includes(last) || !isOver(last));
    // Alone and at a standstill, the old clip gives way to the object's present pose.
    const goesOn = shows && playback.fade > 0 && (last.tween.flags & PLAYING || this.layers.length > 1);
    const resting: BoundProperty[] = [];
    const lost: BoundProperty[] = [];
    if (shows && (last.tween.properties !== tween.properties || last.resting.length)) {
      for (const sink of last.tween.sinks) {
        const isAboutToTake =
          goesOn && last.tween.flags & PLAYING && !last.tween.timing.delay && !(sink.row.flags & REACHED);
        sink.properties.forEach((property, part) => {
          if (tween.properties.has(property)) return;
          const isLent = ([lender, each]: [PoseSink, BoundProperty]): boolean => lender === sink && each === property;
          const isHeld = keptParts(sink.row) & (1 << part) || this.borrowed.some(isLent);
          if (isHeld && (isAboutToTake || this.isFree(property, tween))) resting.push(property);
          else if (goesOn) lost.push(property);
        });
      }
    }
    playback.rest(resting, lost);
    this.waiting = [...this.waiting, playback];
    if (!goesOn) for (const each of older) each.tween.kill();
  }

  /** Kills the tweens of one layer, or of all. */
  clear(layer?: number): void {
    const doomed = layer === undefined ? [...this.layers.flat(), ...this.waiting] : this.playbacksOf(layer);
    if (layer === undefined) this.setLayers([]);
    for (const { tween } of doomed.reverse()) tween.kill();
  }

  edited(tween: Playable, isLeaving: boolean): void {
    if (!isLeaving) return;
    this.forget(tween);
    this.returnBorrowed();
    this.waiting = this.waiting.filter((each) => each.tween !== tween);
    const layer = this.layers.find((each) => each.some((playback) => playback.tween === tween));
    if (!layer) return;
    const top = topOf(layer);
    // One that was fading out stays as it was, unless a timeline has taken it.
    if (tween.flags & KILLED && top.tween !== tween) return;
    this.setLayer(top.tween.layer, top.tween === tween ? [] : layer.filter((each) => each.tween !== tween));
    if (top.tween !== tween) return;
    for (const each of layer) if (each !== top) each.tween.kill();
    const isReplaced = this.waiting.some((each) => each.tween.layer === top.tween.layer);
    if (!isReplaced && !tween.extras.membership?.isOver) this.showAgain(top);
  }

  /** The clips that are fading out stop and go on with the newest of their layer. */
  noteState(tween: Playable): void {
    const layer = this.layers.find((each) => topOf(each).tween === tween);
    if (!layer) return;
    if (tween.flags & PLAYING) topOf(layer).isInterrupted = false;
    if (tween.flags & INTERRUPTED) this.noteInterrupted(topOf(layer));
    if (tween.flags & FINISHED) this.returnBorrowed();
    if (!(tween.flags & PLAYING) && this.layers.length > 1) this.reclaim();
    for (const under of layer.slice(0, -1)) {
      if (tween.flags & INTERRUPTED && tween.scheduler.phase === 'boundaries') {
        // A kill would have the frame's pose written, before the rival has read the pose of this moment.
        const time = timeOf(tween, tween.at);
        under.stoppedAt ??= positionAt(under.tween, time);
        tween.scheduler.events.add(time, 0, under.tween, null, () => under.tween.kill());
      } else if (tween.flags & (KILLED | INTERRUPTED)) {
        under.tween.kill();
      } else if (tween.flags & PLAYING) {
        if (under.isHeld) under.tween.play();
        under.isHeld = false;
      } else if (!(tween.flags & FINISHED)) {
        under.isHeld ||= (under.tween.flags & PLAYING) !== 0 || !!under.tween.extras.membership?.suspendedAt;
        under.tween.pause();
      }
    }
  }

  /** Shows a change of weight at once, if no frame is going to. */
  noteWeight(playback: Playback): void {
    const { flags, scheduler, timing } = playback.tween;
    if ((flags & PLAYING && timing.timeScale) || !this.layers.some((layer) => layer.includes(playback))) return;
    if (scheduler.phase === 'boundaries' || scheduler.phase === 'lanes') this.showAgain(playback);
    else performGuarded(scheduler, () => this.showAgain(playback));
  }

  /** Whether a newer clip of its layer has begun, or will with the next frame. */
  isReplaced(playback: Playback): boolean {
    const last = this.playbacksOf(playback.tween.layer).findLast(
      (each) =>
        each === playback || !this.waiting.includes(each) || (each.tween.flags & PLAYING && !each.tween.timing.delay),
    );
    return last !== undefined && last !== playback;
  }

  /** Whether a higher layer covers all of it. */
  isHidden({ layer, properties }: Layered): boolean {
    const covers = ({ tween, weight, isAdditive }: Playback): boolean =>
      tween.layer > layer && weight === 1 && !isAdditive && [...properties].every((each) => tween.properties.has(each));
    return properties.size > 0 && this.layers.some((each) => each[0].progress === 1 && each.every(covers));
  }

  noteFind(sink: PoseSink): void {
    this.noteBegun(sink.clip);
    const { properties } = sink;
    const { shown, newest } = this;
    if (newest?.tween === sink.clip && shown[0]?.keepsAllOf(newest)) return sink.follow((1 << sink.parts) - 1);
    for (let part = 0; part < properties.length; part++) {
      const property = properties[part];
      let isShown = false;
      for (let i = 0; i < shown.length && !isShown; i++) isShown = shown[i].keeps(property);
      if (isShown) sink.follow(1 << part);
      else this.blender.noteFound(property, sink.foundIn(part));
      if (!isShown && newest) newest.usesFound = true;
    }
  }

  noteTaken({ properties }: PoseSink, { sink, tween }: Row): void {
    if (!(sink instanceof PoseSink && sink.clip.poser instanceof Mixer) || totalOf(tween) < Infinity) return;
    this.borrowed = this.borrowed.filter(([{ clip }]) => !(clip.flags & KILLED));
    for (const property of properties) if (sink.properties.includes(property)) this.borrowed.push([sink, property]);
  }

  /** Asked when another animation takes from a sink: the rows of the other layers that may hold the same. */
  peersOf(sink: PoseSink): Row[] {
    return this.layers
      .map(topOf)
      .flatMap(({ tween }) => (tween !== sink.clip && tween.flags & PLAYING ? tween.sinks : []))
      .flatMap(({ row }) => (row.record === sink.row.record ? row : []));
  }

  /** What has been taken from a sink is lent no more. If its clip had ended, the other layers were showing by `time`. */
  noteYielded(sink: PoseSink, parts: number, time: number): void {
    const { clip, properties, row } = sink;
    const taken = properties.filter((_, part) => parts & (1 << part));
    this.borrowed = this.borrowed.filter(([, property]) => !taken.includes(property));
    const top = this.layers.map(topOf).find(({ tween }) => tween === clip);
    if (top?.isOverAt(positionAt(clip, time))) sink.writeFrom(this.poseAt(time), parts & keptParts(row));
  }

  isOverAt(sink: PoseSink, position: number): boolean {
    return this.layers.map(topOf).some((top) => top.tween === sink.clip && top.hasFadedOut(sink, position));
  }

  override request(clip: Playable): void {
    if (this.waiting.length) this.noteBegun(clip);
    super.request(clip);
  }

  override keepShowing(sink: PoseSink, mask: number): void {
    if (sink.row.flags & PASSIVE) mask = 0;
    this.noteShown(sink, mask);
    super.keepShowing(sink, mask);
  }

  override show(sink: PoseSink, mask: number, moment?: Playhead): void {
    if (!moment && sink.row.flags & PASSIVE) return;
    if (!moment) this.noteShown(sink, mask);
    super.show(sink, mask, moment);
  }

  protected poseFor(sink: PoseSink, moment: Playhead): Rig {
    const { clip } = sink;
    const position = moment.topPosition;
    if (position < 0 || !this.layers.some((layer) => topOf(layer).tween === clip)) {
      const rig = new Rig([], sink.properties);
      sink.putFound(rig, -1);
      return rig;
    }
    const clock = clockOf(clip);
    const ahead = clip.flags & PLAYING && speedOf(clip) ? clip.origin + position / speedOf(clip) - clock.now : 0;
    return this.poseAt(ahead && ahead / clock.scale, clip, position);
  }

  /** The pose `time` milliseconds from the end of the update, with `clip` at `position`. */
  private poseAt(time: number, clip?: Playable, position = 0): Rig {
    for (const playback of this.layers.flat()) {
      const { tween } = playback;
      playback.evaluate(playback.stoppedAt ?? (tween === clip ? position : positionAt(tween, time)));
    }
    return this.blender.blend(this.layers);
  }

  protected write(): void {
    const { layers, motion } = this;
    if (!layers.length) return;
    for (let i = 0; i < layers.length; i++) {
      for (let j = 0; j < layers[i].length; j++) {
        const playback = layers[i][j];
        playback.isInterrupted = (playback.tween.flags & INTERRUPTED) !== 0 && j === layers[i].length - 1;
        playback.evaluate(playback.stoppedAt ?? positionOf(playback.tween));
        playback.advance(motion !== null);
        playback.tween.queueEvents?.(playback.position);
      }
    }
    this.writePose(this.blender.blend(layers));
    if (motion) (this.mover ??= new ActorMover(this.actor)).carry(motion.place, stepOf(layers), motion.curve.up);
    for (let i = 0; i < layers.length; i++) if (this.layers.includes(layers[i])) this.endFades(layers[i]);
  }

  private noteInterrupted(playback: Playback): void {
    const { tween } = playback;
    playback.noteJump(tween.at, tween.at);
    // The rival has yet to read the pose of this moment, so the clip covers the others until the frame is written.
    if (tween.scheduler.phase === 'boundaries') this.request(tween);
    // No frame will write the end of a fade that was over just before.
    for (const sink of tween.sinks) {
      if (!keptParts(sink.row) || !playback.hasFadedOut(sink, tween.at)) continue;
      liftOffsets(sink.row);
      sink.writeFrom(this.poseAt(timeOf(tween, tween.at), tween, tween.at), keptParts(sink.row));
    }
  }

  /** Kills what a clip that has faded in hides. */
  private endFades(layer: Layer): void {
    let first = layer.length - 1;
    while (first >= 0 && layer[first].progress < 1) first--;
    if (first < 0) return;
    if (layer[first].endFade()) {
      this.borrowed = this.borrowed.filter(([sink]) => (sink.clip as Layered).sinks.includes(sink));
      this.reclaim();
      this.returnBorrowed();
    }
    if (!first) return;
    this.setLayer(layer[0].tween.layer, layer.slice(first));
    for (let i = 0; i < first; i++) layer[i].tween.kill();
  }

  /** A clip that begins becomes the newest of its layer, and the older ones own nothing any more. */
  private noteBegun(clip: Playable): void {
    if (this.newest?.tween === clip) return;
    const index = this.waiting.findIndex((each) => each.tween === clip);
    if (index < 0) return;
    const playback = this.waiting[index];
    const { layer } = playback.tween;
    const passed = this.waiting.slice(0, index).filter(({ tween }) => tween.layer === layer);
    const older = this.begunIn(layer);
    this.waiting = this.waiting.filter((each) => each !== playback && !passed.includes(each));
    const time = timeOf(clip, Math.max(clip.at, clip.timing.delay));
    // The program may have changed what a lower layer left standing.
    const shown = this.layers
      .map(topOf)
      .filter((top) => !isOver(top, time) && (top.tween.layer >= layer || top.tween.flags & PLAYING));
    for (const sink of older.at(-1)?.tween.sinks ?? []) {
      letGo(sink.row);
      sink.row.flags |= PASSIVE;
      sink.stop();
      if (this.once.size) this.once.delete(sink);
    }
    this.setLayer(layer, [...older, playback]);
    this.blender.remap();
    for (const each of passed) each.tween.kill();
    this.newest = playback;
    this.shown = shown;
  }

  private begunIn(layer: number): Layer {
    return this.layers.find(([{ tween }]) => tween.layer === layer) ?? [];
  }

  private playbacksOf(layer: number): Playback[] {
    return [...this.begunIn(layer), ...this.waiting.filter(({ tween }) => tween.layer === layer)];
  }

  private setLayer(number: number, playbacks: Layer): void {
    const layers = this.layers.filter(([{ tween }]) => tween.layer !== number);
    if (playbacks.length) layers.push(playbacks);
    this.setLayers(layers.sort((a, b) => a[0].tween.layer - b[0].tween.layer));
  }

  private setLayers(layers: readonly Layer[]): void {
    this.layers = layers;
    this.motion = planTravel(layers);
    this.newest = null;
    this.shown = [];
  }

  /** Whether no other animation is moving a property. */
  private isFree({ holder, names }: BoundProperty, { scheduler }: Playable): boolean {
    const owner = holder.record.ownersIn(scheduler).get(names, 0);
    return !owner || (owner.sink instanceof PoseSink && owner.sink.clip.poser === this);
  }

  /** Has the properties of a playback written once, by the layers that have them. */
  private showAgain(changed: Playback): void {
    for (const top of this.layers.map(topOf)) {
      if (isOver(top)) continue;
      for (const sink of top.tween.sinks) {
        let mask = 0;
        sink.properties.forEach((property, part) => {
          if (changed.keeps(property) && this.isFree(property, top.tween)) mask |= 1 << part;
        });
        if (!(mask &= keptParts(sink.row))) continue;
        liftOffsets(sink.row);
        this.show(sink, mask);
      }
    }
  }

  /** What one layer has taken back from a tween goes to the others that had lost it, when that layer lets go. */
  private noteShown({ clip, properties }: PoseSink, mask: number): void {
    const { layers } = this;
    for (let i = 0; i < layers.length && mask; i++) {
      const other = topOf(layers[i]);
      if (other.tween === clip || !other.hasLost) continue;
      for (const sink of other.tween.sinks) {
        properties.forEach((property, part) => {
          if (!(mask & (1 << part)) || !sink.properties.includes(property) || other.keeps(property)) return;
          this.borrowed = this.borrowed.filter(
            ([{ clip }, each]) => !(clip.flags & KILLED) && (clip !== sink.clip || each !== property),
          );
          this.borrowed.push([sink, property]);
        });
      }
    }
  }

  /** It waits for the listeners, which may play another clip that has the same properties. */
  private returnBorrowed(): void {
    if (!this.borrowed.length) return;
    for (const clip of new Set(this.borrowed.map(([sink]) => sink.clip))) {
      clip.scheduler.events.add(Infinity, 0, clip, null, () =>
        performGuarded(clip.scheduler, () => this.returnTo(clip)),
      );
    }
  }

  private returnTo(clip: Playable): void {
    const tops = this.layers.map(topOf);
    // A paused clip keeps its pose from other components. Its own component's layers go on around it.
    const isOwn = tops.some(({ tween }) => tween === clip);
    const busy = [...tops, ...this.waiting].filter(({ tween }) =>
      isOwn ? tween.flags & PLAYING : !(tween.flags & FINISHED),
    );
    this.borrowed = this.borrowed.filter(([sink, property]) => {
      if (sink.clip !== clip || busy.some((playback) => playback.keeps(property))) return true;
      if (!(clip.flags & PLAYING) || !this.isFree(property, clip)) return false;
      const part = 1 << sink.properties.indexOf(property);
      hold(clip);
      sink.row.flags &= ~DROPPED;
      regainParts(sink.row, part);
      letGo(sink.row);
      expireMoving(clip);
      sink.clip.poser.show(sink, part);
      return false;
    });
  }

  /** A property has one owner. When that has let go, another layer that is moving it takes its place. */
  private reclaim(): void {
    for (const { tween } of this.layers.map(topOf)) {
      if (!(tween.flags & PLAYING)) continue;
      for (const { row, names } of tween.sinks) {
        if (!(row.flags & REACHED)) continue;
        const owners = row.record.ownersIn(tween.scheduler);
        for (let i = 0; i < names.length; i++) {
          if (keptParts(row) & partsOf(row, 1 << i) && !owners.get(names, i)) owners.set(names, i, row);
        }
        row.flags |= LISTED;
      }
    }
  }
}
