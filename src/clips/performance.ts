import type { AbstractTween } from '../tween/abstract-tween';
import { ownExtras } from '../tween/options';
import type { Tween } from '../tween/tween';
import { scaleOf } from './carrier';
import type { ClipTween } from './clip-tween';
import { Director } from './director';
import { Rig } from './rig';
import type { Vector } from './rotations';
import { Layers, scoresOf, type Part } from './score';

/** The pose and place of one actor as a function of the time of one animation. */
export class Staging {
  readonly rig: Rig;
  /** The actor's, from when it set out. */
  scale: Vector | undefined;
  private readonly layers = new Layers();
  private readonly up: number = -1;

  constructor(
    private readonly actor: object,
    readonly score: Part,
    previous: Staging | null,
  ) {
    const { clips } = score;
    const motion = clips.find(({ tween }) => tween.motion)?.tween.motion;
    this.rig = new Rig(
      clips.map(({ tween }) => tween.binding),
      motion?.place,
      previous?.rig,
    );
    for (const part of clips) part.fit = this.rig.fitOf(part.tween.binding);
    if (motion) this.up = motion.course.up;
    this.scale = previous?.scale;
  }

  /** Finds the clips that show `elapsed` into a pass, and returns whether any has begun. */
  locate(pass: number, elapsed: number): boolean {
    const { layers } = this;
    layers.count = 0;
    layers.search++;
    layers.hasBegun = false;
    this.score.addLayers(pass, elapsed, layers);
    return layers.hasBegun;
  }

  /** Works out the rig's pose at the moment that was just located. */
  compose(pass: number, elapsed: number): void {
    const { rig } = this;
    const { parts, count } = this.layers;
    if (!count || parts[count - 1].weight < 1 || !parts[count - 1].fit.isWhole) rig.pose.set(rig.base);
    for (let i = count - 1; i >= 0; i--) rig.blend(parts[i].fit, parts[i].clipTime, parts[i].weight);
    if (this.up >= 0) rig.carry(this.score.travelIn(pass, elapsed), this.up, (this.scale ??= scaleOf(this.actor)));
  }
}

/** The actors of one top-level animation. */
interface Cast {
  reshapes: number;
  scores: Map<object, Part>;
  readonly performances: Map<object, Performance>;
}

const casts = /* @__PURE__ */ new WeakMap<AbstractTween, Cast>();

function castOf(root: AbstractTween): Cast {
  const { reshapes } = ownExtras(root);
  let cast = casts.get(root);
  if (!cast) casts.set(root, (cast = { reshapes: -1, scores: new Map(), performances: new Map() }));
  if (cast.reshapes !== reshapes) {
    cast.reshapes = reshapes;
    cast.scores = scoresOf(root);
    for (const actor of cast.performances.keys()) if (!cast.scores.has(actor)) cast.performances.delete(actor);
  }
  return cast;
}

/** Poses one actor as the position of one top-level animation says. */
class Performance extends Director {
  staging: Staging | null = null;
  private reshapes = -1;
  private hasShown = false;

  constructor(
    private readonly actor: object,
    private readonly root: AbstractTween,
  ) {
    super();
  }

  isFor(root: AbstractTween): boolean {
    return root === this.root && root.extras.reshapes === this.reshapes;
  }

  protected show(claims: boolean): void {
    const { root, actor } = this;
    if (this.reshapes !== root.extras.reshapes) {
      const score = castOf(root).scores.get(actor);
      if (!score) return;
      this.reshapes = root.extras.reshapes;
      this.staging = new Staging(actor, score, this.staging);
    }
    const staging = this.staging!;
    const { rig } = staging;
    const { pass, elapsed } = root;
    const hasBegun = staging.locate(pass, elapsed);
    if (!hasBegun && !this.hasShown) return;
    this.hasShown = true;
    rig.readBase();
    if (claims) rig.reclaim();
    if (!hasBegun) return this.withdraw();
    staging.compose(pass, elapsed);
    rig.write();
  }

  /** Before its first clip the actor is as it was found, except where a tween of the timeline has just written. */
  private withdraw(): void {
    const { root } = this;
    const staging = this.staging!;
    const { rig } = staging;
    const tweened = new Set<object>();
    root.visit((each) =>
      (each as Partial<Pick<Tween, 'forEachMove'>>).forEachMove?.((move) => tweened.add(move.object)),
    );
    const writer = rig.writerOf((channel) => {
      const at = rig.offsets.get(channel)!;
      return (
        !tweened.has(channel.holder.owner) || channel.read().every((n, i) => Math.abs(n - rig.pose[at + i]) < 1e-12)
      );
    });
    staging.compose(root.pass, root.elapsed);
    writer.write(rig.pose);
  }
}

export function performanceOf({ target }: ClipTween, root: AbstractTween): Director {
  const { performances } = castOf(root);
  if (!performances.has(target)) performances.set(target, new Performance(target, root));
  return performances.get(target)!;
}

/** What an actor's clips in a top-level animation have found so far. */
export function stagingOf(actor: object, root: AbstractTween): Staging | null {
  return casts.get(root)?.performances.get(actor)?.staging ?? null;
}
