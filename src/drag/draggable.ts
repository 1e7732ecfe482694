import { checkFinite, checkKeys, isObject, refuse } from '../core/checks';
import { listen } from '../dom/listen';
import { skipsMotion } from '../dom/reduced-motion';
import { isInline } from '../dom/screen-matrix';
import { isElement } from '../plugins/components';
import { inScope, scopes } from '../runtime/scoping';
import { Scope } from '../scope/scope';
import type { Tween } from '../tween/tween';
import type { Axis } from './axis';
import { prepareHandle } from './handle';
import { checkOptions, findElement, WHERE } from './options';
import type { Draggable, DraggableOptions, DragPoint, ListenerName } from './options';
import { PointerGesture } from './pointer';
import { Position } from './position';
import type { ResizeWatch } from './resize';
import { Space } from './space';

const THROW_TIME_CONSTANT = 325;
/** For the glides of keys and `moveTo`. */
const MOVE_TIME_CONSTANT = 150;
const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Lets the user drag and throw an element by mouse, touch, pen or keyboard. With a `handle`, the target may be any
 * object that has numbers to move.
 */
export function draggable(target: string | object, options: DraggableOptions = {}): Draggable {
  checkOptions(options);
  const isPlain = isObject(target) && !isElement(target);
  if (isPlain && !options.handle) refuse(WHERE, 'the target', target, 'one element, or an object and a "handle"');
  return new Drag(isPlain ? target : findElement(target, 'the target'), { ...options });
}

class Drag implements Draggable {
  /** Its listeners run in the scope that it was made in. Its own motion has a scope inside that, to be reverted alone. */
  private readonly outerScope = scopes.current;
  private readonly scope: Scope;
  private readonly handle: HTMLElement;
  private readonly position: Position;
  private readonly space: Space;
  private readonly gesture: PointerGesture;
  private readonly sizeWatch: ResizeWatch | undefined;
  private glide: Tween | undefined;
  /** The press has stopped a glide, which still owes its `onRest`. */
  private wasCaught = false;
  /** The pointer's way since the press, and its velocity, on the screen. */
  private pointer: [x: number, y: number, velocity: DragPoint] = [0, 0, { x: 0, y: 0 }];
  private isEnabled = true;
  private isPaused = false;
  private isKilled = false;
  private restoreHandle: (() => void) | undefined;
  private stopWatchingPage: (() => void) | undefined;

  constructor(
    target: object,
    private readonly options: DraggableOptions,
  ) {
    const element = isElement(target) ? (target as Element) : undefined;
    this.handle = findElement(options.handle ?? target, '"handle"', (selector) => element?.querySelector(selector));
    this.position = new Position(target, options);
    this.space = new Space(element, this.handle, this.position.axes, options);
    this.scope = new Scope({ engine: options.engine });
    this.gesture = new PointerGesture(this.handle, options.threshold, {
      press: () => this.press(),
      accepts: (x, y) => !!this.space.axisAlong(x, y),
      start: () => {
        if (this.position.axes[0].slot && isInline(element!)) {
          console.warn(`tweenlane: ${WHERE}: an inline element can't be moved; give it display: inline-block`);
        }
        this.grab();
        this.emit('onDragStart');
      },
      move: (...pointer) => {
        this.pointer = pointer;
        this.drag();
      },
      release: (wasDragging, velocity) => this.release(wasDragging, velocity),
    });
    const stopKeys = listen(this.handle, options.keyboard === false ? {} : { keydown: (event) => this.onKey(event) });
    this.sizeWatch = this.space.watchSize(
      () => this.gesture.isPressed,
      (axis) => this.endOf(axis),
      () => this.moveTo(),
    );
    this.scope.adopt({
      kill: () => {
        this.isKilled = true;
        this.gesture.kill();
        this.stopWatchingPage?.();
        stopKeys();
        this.sizeWatch?.stop();
        this.update();
      },
      setSpeed: (_, isPaused) => {
        this.isPaused = isPaused;
        this.update();
      },
    });
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  get x(): number {
    return this.position.axis('x')?.value ?? 0;
  }

  get y(): number {
    return this.position.axis('y')?.value ?? 0;
  }

  get endX(): number {
    return this.endOf(this.position.axis('x'));
  }

  get endY(): number {
    return this.endOf(this.position.axis('y'));
  }

  get velocityX(): number {
    return this.position.axis('x')?.velocity ?? 0;
  }

  get velocityY(): number {
    return this.position.axis('y')?.velocity ?? 0;
  }

  get isDragging(): boolean {
    return this.gesture.isDragging;
  }

  get enabled(): boolean {
    return this.isEnabled;
  }

  set enabled(isEnabled: boolean) {
    this.isEnabled = isEnabled;
    this.update();
  }

  moveTo(place: Partial<DragPoint> = {}): this {
    checkKeys(place, ['x', 'y'], 'moveTo()', 'the place');
    const goals = this.position.axes.map((axis) =>
      checkFinite(place[axis.name] ?? this.endOf(axis), 'moveTo()', `"${axis.name}"`),
    );
    this.gesture.cancel();
    if (this.isKilled) return this;
    this.space.measure();
    this.glideTo(this.position.restNear(goals));
    return this;
  }

  kill(): this {
    this.scope.kill();
    return this;
  }

  revert(): this {
    this.scope.revert();
    return this;
  }

  private get isListening(): boolean {
    return this.isEnabled && !this.isPaused && !this.isKilled;
  }

  private get isGliding(): boolean {
    // A paused scope holds its glides up, and they go on later.
    return this.glide?.state === 'playing' || (this.isPaused && this.glide?.state === 'paused');
  }

  private endOf(axis: Axis | undefined): number {
    return !axis ? 0 : this.isGliding ? axis.end : axis.value;
  }

  /** While it isn't listening, the handle scrolls and takes the focus as it did before. */
  private update(): void {
    const [{ name }, second] = this.position.axes;
    if (this.isListening) {
      const touchAction = second ? 'none' : name === 'x' ? 'pan-y' : 'pan-x';
      this.restoreHandle ??= prepareHandle(this.handle, touchAction, this.options.keyboard !== false);
      return;
    }
    this.restoreHandle?.();
    this.restoreHandle = undefined;
    this.gesture.cancel();
  }

  private emit(name: ListenerName): void {
    const listener = this.options[name];
    if (listener && !this.isKilled) inScope(this.outerScope, () => listener(this));
  }

  private press(): boolean {
    const { space } = this;
    if (!this.isListening) return false;
    this.wasCaught = this.isGliding;
    // Other animations go on until the press turns out to be a drag.
    if (this.wasCaught) this.grab();
    else space.measure();
    this.pointer = [0, 0, { x: 0, y: 0 }];
    this.stopWatchingPage = space.watchCarrying(() => this.isDragging && this.drag());
    return true;
  }

  private grab(): void {
    const { position } = this;
    const start = inScope(this.scope, () => position.stop());
    this.glide?.kill();
    this.space.measure();
    position.axes.forEach((axis, i) => axis.grab(start[i]));
  }

  /** Where the pointer puts each axis. */
  private follow(velocity: DragPoint): number[] {
    const { space, pointer, options } = this;
    const way = space.wayOf(pointer[0], pointer[1]);
    const speed = space.fromScreen(velocity.x, velocity.y);
    return this.position.axes.map((axis) => axis.follow(way[axis.name], speed[axis.name], options.softEdge ?? 60));
  }

  private drag(): void {
    inScope(this.scope, () => this.position.set(this.follow(this.pointer[2])));
    this.emit('onDrag');
    this.emit('onChange');
  }

  private release(wasDragging: boolean, velocity: DragPoint = { x: 0, y: 0 }): void {
    const { position } = this;
    const { inertia = true } = this.options;
    const timeConstant = (isObject(inertia) && (inertia.timeConstant as number)) || THROW_TIME_CONSTANT;
    this.stopWatchingPage?.();
    if (!wasDragging && !this.wasCaught) return;
    const values = wasDragging ? this.follow(velocity) : position.axes.map((axis) => axis.value);
    this.space.measureContainer();
    const isThrown = wasDragging && !!inertia;
    const ends = position.restNear(
      position.axes.map((axis, i) => values[i] + (isThrown ? (axis.velocity * timeConstant) / 1000 : 0)),
    );
    if (wasDragging) this.glideTo(ends, isThrown ? timeConstant : undefined, 'onDragEnd');
    else this.glideTo(ends);
  }

  /** A throw has a `timeConstant`. `event` is told once the glide is under way, so that its listener can take over. */
  private glideTo(ends: number[], timeConstant?: number, event?: ListenerName): void {
    const glide = (this.glide = inScope(this.scope, () =>
      this.position.glide(ends, !!timeConstant, {
        timeConstant: timeConstant ?? MOVE_TIME_CONSTANT,
        onChange: this.options.onChange && (() => this.emit('onChange')),
        onComplete: () => {
          if (glide !== this.glide) return;
          // Its bounds may have been measured in the middle of a layout animation.
          this.sizeWatch?.check();
          this.emit('onRest');
        },
      }),
    ));
    if (event) this.emit(event);
    if (skipsMotion() && glide === this.glide && glide.state === 'playing') glide.complete();
  }

  private onKey(event: KeyboardEvent): void {
    const { position, space, options } = this;
    const { key } = event;
    const arrow = ARROWS[key];
    const isEnd = (key === 'Home' || key === 'End') && position.axes.length === 1;
    const isForOthers = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!(arrow || isEnd) || isForOthers || event.composedPath()[0] !== this.handle) return;
    if (!this.isListening || this.gesture.isPressed) return;
    space.measure();
    const axis = arrow ? space.axisAlong(...arrow) : position.axes[0];
    if (!axis) return;
    const direction = arrow ? Math.sign(space.fromScreen(...arrow)[axis.name]) : key === 'Home' ? -1 : 1;
    const pixels = (typeof options.keyboard === 'number' ? options.keyboard : 10) * (event.shiftKey ? 10 : 1);
    const from = position.axes.map((each) => this.endOf(each));
    const goals = arrow ? position.next(from, axis, direction * pixels * axis.unitsPerPixel) : [axis.last(direction)];
    if (!goals.every(Number.isFinite)) return;
    event.preventDefault();
    this.glideTo(position.restNear(goals));
  }
}
