import { checkFunction, checkNonNegative, checkObject, refuse } from '../core/checks';
import { KILLED, NAMES_ENGINE } from '../runtime/flags';
import { ownExtras } from '../runtime/playable';
import type { Row } from '../runtime/row';
import { inScope, scopes, type ScopeMember } from '../runtime/scoping';
import type { AbstractTween } from '../tween/abstract-tween';
import { Engine } from '../tween/engine';
import { forAll } from '../tween/removal';
import { Originals } from './originals';
import { ScopedAnimation, type AnimationOwner } from './scoped-animation';

/** The options of `new Scope`. */
export interface ScopeOptions {
  /** The engine of what is made inside and names none. Default: that of the scope around it, or `Engine.default`. */
  engine?: Engine;
}

/** How many times in a row `kill` listeners may answer with new animations. */
const MAX_ROUNDS = 100;

/** Gathers all that is made inside it, to be paused, slowed, killed or reverted together. */
export class Scope {
  /** The engine of what is made inside and names none, if it or a scope around it was given one. */
  readonly engine: Engine | undefined;

  private endCount = 0;
  private revertCount = 0;
  /** How often the scopes around it had been reverted when it last looked. */
  private seenReverts = 0;
  private readonly outer = scopes.current as Scope | null;
  /** @internal */ selectorRoot: object | undefined = scopes.current?.selectorRoot;
  /** The scopes inside it that have had something to hold since they were last swept. */
  private readonly inner = new Set<Scope>();
  private readonly animations = new Set<ScopedAnimation>();
  private readonly members = new Set<ScopeMember>();
  private readonly originals = new Originals();
  /** Animations that were killed while paused, and empty inner scopes, are dropped when there are this many. */
  private sweepAt = 16;
  private sweepInnerAt = 16;
  private ownScale = 1;
  private isPaused = false;

  /** A scope that is made while another runs is a part of that one. */
  constructor(options: ScopeOptions = {}) {
    if (options instanceof Engine) refuse('new Scope()', 'the argument', options, 'options, such as { engine }');
    const engine = checkObject(options, 'new Scope()', 'the options').engine ?? this.outer?.engine;
    if (engine !== undefined && !(engine instanceof Engine)) refuse('new Scope()', '"engine"', engine, 'an Engine');
    this.engine = engine;
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** Whether `pause` was called on it, and `play` hasn't been since. */
  get paused(): boolean {
    return this.isPaused;
  }

  /** Multiplies the speed of its animations, except those made with `ignoreTimeScale`. Default: 1. */
  get timeScale(): number {
    return this.ownScale;
  }

  set timeScale(scale: number) {
    if (checkNonNegative(scale, 'Scope', '"timeScale"') === this.ownScale) return;
    this.ownScale = scale;
    this.passOnSpeed();
  }

  /** @internal */
  get generation(): number {
    return this.endCount + (this.outer?.generation ?? 0);
  }

  /** @internal */
  get speed(): number {
    return this.ownScale * (this.outer?.speed ?? 1);
  }

  /** @internal */
  get isStill(): boolean {
    return this.isPaused || (this.outer?.isStill ?? false);
  }

  /** Calls `make` and returns its result. What it makes belongs to the scope, as does what their listeners make. */
  run<Result>(make: (scope: this) => Result): Result {
    checkFunction(make, 'run()', 'the callback');
    return inScope(this, () => make(this));
  }

  /** Pauses what is playing in it. Whatever is started in it from now on waits too. */
  pause(): this {
    this.isPaused = true;
    return this.passOnSpeed();
  }

  /** Resumes what the scope has paused, and nothing else. */
  play(): this {
    this.isPaused = false;
    return this.passOnSpeed();
  }

  /** Kills all that is in it, leaving the targets as they are. The scope can be used again. */
  kill(): this {
    this.end(false);
    return this;
  }

  /** Kills all that is in it, and puts back what each property held before the scope first wrote to it. */
  revert(): this {
    forAll([() => this.end(true), () => this.ownOriginals().restore()], (step) => step());
    return this;
  }

  /** @internal */
  adopt(member: ScopeMember): void {
    this.members.add(member);
    this.joinOuter();
    member.setSpeed?.(this.speed, this.isStill);
  }

  /** @internal */
  release(member: ScopeMember): void {
    this.members.delete(member);
  }

  /** @internal */
  adoptAnimation(animation: AbstractTween): void {
    if (this.engine) animation.flags |= NAMES_ENGINE;
    this.keep((ownExtras(animation).membership = new ScopedAnimation(this satisfies AnimationOwner, animation)), true);
  }

  /** @internal */
  keep(member: ScopedAnimation, isKept: boolean): void {
    const { animations } = this;
    if (!isKept) return void animations.delete(member);
    const wasIdle = !animations.size;
    animations.add(member);
    if (wasIdle) this.joinOuter();
    if (animations.size < this.sweepAt) return;
    for (const each of animations) if (each.animation.flags & KILLED) animations.delete(each);
    this.sweepAt = 2 * animations.size + 16;
  }

  /** @internal */
  remember(row: Row): void {
    this.ownOriginals().note(row);
    this.outer?.remember(row);
  }

  private joinOuter(): void {
    const { outer } = this;
    if (!outer) return;
    if (outer.inner.add(this).size >= outer.sweepInnerAt) {
      for (const scope of outer.inner) if (scope.isEmpty) outer.inner.delete(scope);
      outer.sweepInnerAt = 2 * outer.inner.size + 16;
    }
    outer.joinOuter();
  }

  private get isEmpty(): boolean {
    return this.family().every(({ animations, members }) => !animations.size && !members.size);
  }

  /** Reverting a scope around it has put those values back already. */
  private ownOriginals(): Originals {
    let reverts = 0;
    for (let { outer } = this; outer; { outer } = outer) reverts += outer.revertCount;
    if (reverts !== this.seenReverts) this.originals.forget();
    this.seenReverts = reverts;
    return this.originals;
  }

  /** This scope and all inside it. */
  private family(): Scope[] {
    const family: Scope[] = [this];
    for (const scope of family) for (const inner of scope.inner) family.push(inner);
    return family;
  }

  private passOnSpeed(): this {
    const family = this.family();
    // They are paused and resumed in the order they were started, which decides ties between them.
    const animations = family
      .flatMap((scope) => [...scope.animations])
      .sort((a, b) => a.suspendedAt - b.suspendedAt || a.animation.listedAt - b.animation.listedAt);
    const members = family.flatMap((scope) =>
      Array.from(scope.members, (member) => ({ catchUp: () => member.setSpeed?.(scope.speed, scope.isStill) })),
    );
    forAll([...animations, ...members], (each) => each.catchUp());
    return this;
  }

  private end(reverts: boolean): void {
    forAll(this.endings(reverts), (each) => (reverts && each.revert ? each.revert() : each.kill()));
  }

  /** Empties the scope, and gives all that was in it, until no listener adds more. */
  private *endings(reverts: boolean): Generator<ScopeMember> {
    for (let round = 0; ; round++) {
      const family = this.family();
      const animations = family
        .flatMap((scope) => Array.from(scope.animations, ({ animation }) => animation))
        .reverse();
      const members = family.flatMap((scope) => [...scope.members]).reverse();
      for (const scope of family) {
        scope.inner.clear();
        scope.animations.clear();
        scope.members.clear();
      }
      if (!animations.length && !members.length) break;
      if (round === MAX_ROUNDS) throw new Error('Scope: its kill listeners make new animations, in an endless loop');
      yield* members;
      // Parents go first, which saves taking their children out one by one.
      yield* animations.filter(({ placement }) => !placement);
      yield* animations.filter(({ flags }) => !(flags & KILLED));
    }
    this.outer?.inner.delete(this);
    this.endCount++;
    if (reverts) this.revertCount++;
  }
}
