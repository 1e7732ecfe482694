// The move, rotate and scale handles. They move a proxy, and the node follows by the keys that the drag sets.
import * as three from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { TransformProperty } from '../posing/transform-keys';

export interface HandleTools {
  property: TransformProperty;
  usesWorldAxes: boolean;
  snaps: boolean;
}

export interface HandleDrag {
  move(value: number[]): void;
  end(isCancelled: boolean): void;
}

export interface HandleListener {
  /** `pointer` runs from -1 to 1 across the view. */
  click(pointer: three.Vector2, isOnHandle: boolean): void;
  /** A handle is pressed, and the pose is about to be read. */
  press(): void;
  drag(node: three.Object3D): HandleDrag;
}

const MODES = { position: 'translate', quaternion: 'rotate', scale: 'scale' } as const;
/** A press that moves fewer pixels is a click. */
const SLACK = 3;
const ANGLE_STEP = Math.PI / 12;
const SCALE_STEP = 0.1;
/** The height of the view, in pixels, at which the handles have three.js's own size. */
const USUAL_HEIGHT = 520;

export class Handles extends three.Group {
  node: three.Object3D | undefined;
  /** What a move snaps to, in the world's units. */
  moveStep = 1;
  private tools: HandleTools = { property: 'position', usesWorldAxes: false, snaps: false };
  private readonly proxy = new three.Object3D();
  private readonly proxyParent = Object.assign(new three.Group(), { matrixAutoUpdate: false }).add(this.proxy);
  private readonly controls: TransformControls;

  constructor(
    camera: three.Camera,
    private readonly canvas: HTMLCanvasElement,
    redraw: () => void,
  ) {
    super();
    this.controls = new TransformControls(camera);
    this.controls.setColors('#ff6b7a', '#6fdc8c', '#62a8ff', '#ffc24b');
    this.controls.addEventListener('change', redraw);
    this.add(this.proxyParent, this.controls.getHelper());
  }

  setTools(tools: HandleTools): void {
    this.tools = tools;
  }

  /** Puts the handles where the node is. */
  update(): void {
    const { node, proxy, controls, tools } = this;
    if (controls.dragging) return;
    if (!node?.parent) return void controls.detach();
    node.parent.updateWorldMatrix(true, false);
    this.proxyParent.matrix.copy(node.parent.matrixWorld);
    proxy.position.copy(node.position);
    proxy.quaternion.copy(node.quaternion);
    proxy.scale.copy(node.scale);
    controls.attach(proxy).setMode(MODES[tools.property]);
    controls.setSpace(tools.usesWorldAxes ? 'world' : 'local');
    controls.setSize(USUAL_HEIGHT / (this.canvas.clientHeight || USUAL_HEIGHT));
    this.updateMatrixWorld(true);
  }

  private snap(isOn: boolean): void {
    const { controls } = this;
    const unit = controls.space === 'local' ? this.proxyParent.matrix.getMaxScaleOnAxis() : 1;
    controls.setTranslationSnap(isOn ? this.moveStep / unit : null);
    controls.setRotationSnap(isOn ? ANGLE_STEP : null);
    controls.setScaleSnap(isOn ? SCALE_STEP : null);
  }

  listen(listener: HandleListener): void {
    const { canvas, controls } = this;
    let press: { start: PointerEvent; property: TransformProperty; hasMoved: boolean; drag?: HandleDrag } | undefined;
    const pointerOf = ({ clientX, clientY }: PointerEvent): three.Vector2 => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return new three.Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
    };
    // The controls' types ask for an event, but they read a place in the view and a button.
    const forControls = (event: PointerEvent, button: number): PointerEvent =>
      ({ ...pointerOf(event), button }) as unknown as PointerEvent;

    function end(isCancelled: boolean): void {
      const drag = press?.drag;
      press = undefined;
      controls.pointerUp(null);
      drag?.end(isCancelled);
    }

    const onDown = (event: PointerEvent): void => {
      end(true);
      if (event.button || !event.isPrimary) return;
      // First, so that a field gives what was typed in it to what is still chosen.
      (document.activeElement as HTMLElement | null)?.blur();
      press = { start: event, property: this.tools.property, hasMoved: false };
      this.update();
      controls.pointerHover(forControls(event, 0));
      if (!controls.axis) return;
      // The camera must not orbit as well.
      event.stopImmediatePropagation();
      canvas.setPointerCapture(event.pointerId);
      listener.press();
      this.update();
      controls.pointerDown(forControls(event, 0));
    };
    canvas.addEventListener('pointerdown', onDown, { capture: true });
    canvas.addEventListener('pointermove', (event) => {
      if (!press) {
        if (!event.buttons) controls.pointerHover(forControls(event, -1));
        canvas.style.cursor = controls.axis ? 'pointer' : '';
        return;
      }
      const { start } = press;
      if (event.pointerId !== start.pointerId) return;
      press.hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= SLACK;
      if (!press.hasMoved || !controls.dragging || !this.node) return;
      press.drag ??= listener.drag(this.node);
      this.snap(this.tools.snaps !== (event.ctrlKey || event.metaKey));
      controls.pointerMove(forControls(event, -1));
      const value = this.proxy[press.property].toArray();
      // Under a parent whose scale is 0, no value leads to the pointer.
      if (value.every(Number.isFinite)) press.drag.move(value);
    });
    canvas.addEventListener('pointerup', (event) => {
      const [isClick, isOnHandle] = [press?.hasMoved === false, controls.dragging];
      end(false);
      if (isClick) listener.click(pointerOf(event), isOnHandle);
    });
    canvas.addEventListener('pointercancel', () => end(true));
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !controls.dragging) return;
      event.preventDefault();
      end(true);
    };
    addEventListener('keydown', onKeyDown, { capture: true });
  }
}
