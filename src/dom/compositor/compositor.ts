// The engine goes on as ever, and the compositor only lays its future over the inline styles. So whatever may make that
// future wrong just takes it off again, and the next tick samples anew.
import { flushWrites } from '../../plugins/after-writes';
import { IS_HANDED_OFF, type ObjectRecord } from '../../properties/record';
import { OFFERED, PLAYING, RUNNING, WITHHELD } from '../../runtime/flags';
import { handoff, offered, type CompositorHooks } from '../../runtime/handoff';
import { forEachRow, rootOf, type Playable } from '../../runtime/playable';
import { REACHED, type Row } from '../../runtime/row';
import type { Scheduler } from '../../runtime/scheduler';
import type { Engine } from '../../tween/engine';
import { LayerSet, rateOf } from './layer-set';
import { Knots } from './knots';
import type { Layer } from './layer';
import { isContested } from './obstacles';
import { movesAny } from './properties';
import { Sleeper } from './sleeper';

/** Animations that haven't asked stay on the main thread when they have more targets than this between them. */
const MAX_AUTOMATIC = 64;
/** An animation that has been disturbed before more ticks in a row than this isn't sampled until that stops. */
const MAX_DISTURBED_TICKS = 2;

/** The animations that haven't asked, with how many targets each has. */
const automatic = /* @__PURE__ */ new WeakMap<Playable, number>();

/** Lets animations that ask for the compositor have it. */
export function enableCompositor(): void {
  handoff.compositor ??= new Compositor();
}

/** Has a new animation use the compositor where that pays, unless its options have decided. */
export function offerIfItPays(animation: Playable, targetCount: number): void {
  if (animation.flags & (OFFERED | WITHHELD) || targetCount > MAX_AUTOMATIC || !handoff.compositor) return;
  animation.flags |= OFFERED;
  automatic.set(animation, targetCount);
  if (animation.flags & PLAYING && animation.scheduler.ticker) offered.add(animation);
}

class Compositor implements CompositorHooks {
  private sleeper: Sleeper | null = null;
  private readonly layerSets = new Map<Playable, LayerSet>();
  private readonly layersOn = new Map<ObjectRecord<Row>, Layer[]>();
  /** The animations that have been disturbed since the last tick, and for how many ticks before that each was. */
  private readonly disturbed = new Set<Playable>();
  private streaks = new Map<Playable, number>();

  catchUp(scheduler: Scheduler): void {
    if (this.layerSets.size && scheduler === this.sleeper!.scheduler) this.sleeper!.catchUp();
  }

  beforeUpdate(scheduler: Scheduler): void {
    if (scheduler !== this.sleeper?.scheduler || this.sleeper.isTicking) return;
    this.recallAll();
    this.sleeper.fireHeldEvents();
  }

  beforeTick(): void {
    if (!this.sleeper) return;
    this.sleeper.isTicking = true;
    this.sleeper.fireHeldEvents();
  }

  afterTick(): boolean {
    if (offered.size || this.streaks.size || this.disturbed.size) this.review();
    const { sleeper, layerSets } = this;
    if (!sleeper) return false;
    sleeper.isTicking = false;
    if (!layerSets.size || layerSets.size < sleeper.scheduler.roots.size) return false;
    let renewal = Infinity;
    for (const layerSet of layerSets.values()) {
      if (layerSet.needsFrames) return false;
      renewal = Math.min(renewal, layerSet.renewal);
    }
    return sleeper.sleep(renewal);
  }

  recall(root: Playable): void {
    const layerSet = this.layerSets.get(root);
    if (layerSet || this.streaks.has(root)) this.disturbed.add(root);
    if (!layerSet) return;
    this.layerSets.delete(root);
    for (const layer of layerSet.layers) {
      const { record } = layer.rows[0];
      const others = this.layersOn.get(record)?.filter((other) => other !== layer) ?? [];
      layer.takeBack();
      this.setLayers(record, others);
    }
  }

  recallAll(): void {
    if (this.layerSets.size) this.sleeper!.catchUp();
    for (const root of this.layerSets.keys()) this.recall(root);
  }

  touch(row: Row): void {
    const root = rootOf(row.tween);
    for (const layer of this.layersOn.get(row.record) ?? []) {
      // One of its own rows that is being reached may find something else than was foreseen, and can't read the style sheets through it.
      if ((layer.root === root && row.flags & REACHED) || !movesAny(row, layer.properties)) continue;
      this.sleeper!.catchUp();
      layer.takeBack();
      if (layer.root !== root) this.disturbed.add(layer.root);
    }
  }

  touchAll(root: Playable): void {
    if (!this.layersOn.size || root.flags & RUNNING) return;
    forEachRow(root, (row) => row.block && row.record.flags & IS_HANDED_OFF && this.touch(row));
  }

  /** Hands over all that can be. Styles are read for all elements before any is changed. */
  private review(): void {
    const streaks = new Map([...this.disturbed].map((root) => [root, (this.streaks.get(root) ?? 0) + 1]));
    this.streaks = streaks;
    this.admit();
    this.disturbed.clear();
    let knots: Knots | undefined;
    const sampled: [Layer, LayerSet][] = [];
    for (const { layers, pace } of this.layerSets.values()) for (const layer of layers) layer.expire(pace);
    for (const layerSet of this.layerSets.values()) {
      if ((streaks.get(layerSet.root) ?? 0) > MAX_DISTURBED_TICKS) continue;
      for (const layer of layerSet.layers) {
        if (layer.recording || layer.isRefused || this.isShared(layer)) continue;
        layer.sample(layerSet.pace, (knots ??= new Knots()));
        sampled.push([layer, layerSet]);
      }
    }
    if (sampled.length) flushWrites(this.sleeper!.scheduler);
    for (const [layer, { epoch, rate }] of sampled) layer.show(epoch, rate);
  }

  /** Gives each offered animation that keeps to the wall clock its layers. */
  private admit(): void {
    let targets = 0;
    for (const root of offered as Set<Playable>) targets += automatic.get(root) ?? 0;
    for (const root of offered as Set<Playable>) {
      const { scheduler } = root;
      const keepsTime = rateOf(root) !== 0 && (scheduler.engine as Engine).maxDelta === Infinity;
      if (!keepsTime || !this.layerSets.get(root)?.isInStep) this.recall(root);
      if (!keepsTime || !(root.flags & RUNNING) || this.layerSets.has(root)) continue;
      const layerSet = automatic.has(root) && targets > MAX_AUTOMATIC ? null : new LayerSet(root);
      if (layerSet && (layerSet.isWhole || !automatic.has(root))) this.add(layerSet);
      else offered.delete(root);
    }
  }

  private add(layerSet: LayerSet): void {
    this.sleeper ??= new Sleeper(layerSet.root.scheduler);
    this.layerSets.set(layerSet.root, layerSet);
    for (const layer of layerSet.layers) {
      const { record } = layer.rows[0];
      this.setLayers(record, [...(this.layersOn.get(record) ?? []), layer]);
    }
  }

  private setLayers(record: ObjectRecord<Row>, layers: Layer[]): void {
    if (layers.length) this.layersOn.set(record, layers);
    else this.layersOn.delete(record);
    record.flags = layers.length ? record.flags | IS_HANDED_OFF : record.flags & ~IS_HANDED_OFF;
  }

  private isShared({ root, rows: [row], properties }: Layer): boolean {
    const isInTheWay = (other: Layer): boolean =>
      other.isShowing && other.properties.some((property) => properties.includes(property));
    return this.layersOn.get(row.record)!.some(isInTheWay) || isContested(row, root, properties);
  }
}
