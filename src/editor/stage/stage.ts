// The 3D view. This folder is a script of its own, with three.js in it, which the page loads once it is up.
import * as three from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Model } from '../files/current-file';
import { makeFloor } from './floor';
import { Handles, type HandleListener, type HandleTools } from './handles';
import { loadModel, nodeIndices } from './load-model';
import { objectAt } from './picking';
import { keepRestPose } from './rest-pose';
import { SkeletonView } from './skeleton';
import { makeStandIns, StandIn, type TrackShape } from './stand-ins';

const FIELD_OF_VIEW = 30;
const TRAIL_STEPS = 60;

/** Puts the actor at a place from 0 to 1 in its clip. */
type Pose = (progress: number) => void;

interface StageListener extends Omit<HandleListener, 'click'> {
  /** A node was clicked, or the space around the actor. */
  pick(node: three.Object3D | undefined): void;
}

export class Stage {
  actor = new three.Object3D();
  /** Puts the actor back as it came. */
  rest: () => void = () => {};
  /** The nodes that can be posed, each with its index in the glTF file if it came from one. */
  readonly nodes = new Map<three.Object3D, number | undefined>();
  private boxes: three.Object3D[] = [];
  private readonly scene = new three.Scene();
  private readonly camera = new three.PerspectiveCamera(FIELD_OF_VIEW);
  private readonly grid = makeFloor();
  private readonly trail = new three.Line(
    undefined,
    new three.LineBasicMaterial({ color: '#ffc24b', transparent: true, opacity: 0.6, depthTest: false }),
  );
  private readonly skeleton = new SkeletonView();
  private readonly handles: Handles;
  private readonly renderer: three.WebGLRenderer;
  private readonly controls: OrbitControls;
  private isDue = false;

  constructor(canvas: HTMLCanvasElement) {
    const { scene, camera } = this;
    this.renderer = new three.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.controls = new OrbitControls(camera, canvas);
    this.controls.addEventListener('change', () => this.redraw());
    camera.position.set(0.55, 0.4, 1);
    const lamp = new three.DirectionalLight('#ffffff', 1.7);
    lamp.position.set(-0.6, 1, 0.8);
    camera.add(lamp, lamp.target);
    this.handles = new Handles(camera, canvas, () => this.redraw());
    this.trail.frustumCulled = false;
    scene.add(
      camera,
      this.grid,
      this.trail,
      this.skeleton,
      this.handles,
      new three.HemisphereLight('#ffffff', '#59607a', 1.7),
    );
    new ResizeObserver(() => {
      const { clientWidth, clientHeight } = canvas;
      if (!clientWidth || !clientHeight) return;
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
      camera.aspect = clientWidth / clientHeight;
      this.draw();
    }).observe(canvas);
  }

  load(model: Model, missing: Set<string>): Promise<three.Object3D> {
    return loadModel(model, missing);
  }

  showStandIns(tracks: readonly TrackShape[]): void {
    const { actor, boxes } = makeStandIns(tracks);
    this.show(actor);
    this.boxes = boxes;
  }

  show(actor: three.Object3D): void {
    this.actor.removeFromParent().traverse((node) => {
      const { geometry, material } = node as Partial<three.Mesh>;
      const materials = [material ?? []].flat();
      const textures = materials.flatMap((each) => Object.values(each).filter((value) => value?.isTexture));
      for (const resource of [geometry, ...materials, ...textures]) resource?.dispose();
    });
    this.scene.add((this.actor = actor));
    this.boxes = [];
    this.rest = keepRestPose(actor);
    this.skeleton.show(actor);
    this.nodes.clear();
    actor.traverse((node) => {
      if (node instanceof StandIn || nodeIndices.has(node)) this.nodes.set(node, nodeIndices.get(node));
    });
    // The bounds of a skinned mesh are those of one pose.
    actor.traverse((node) => (node.frustumCulled = false));
  }

  listen(listener: StageListener): void {
    const { camera, skeleton, renderer } = this;
    this.handles.listen({
      ...listener,
      click: (pointer, isOnHandle) => {
        const size = renderer.getSize(new three.Vector2());
        let node = skeleton.boneAt(pointer, camera, size) ?? objectAt(pointer, camera, this.actor);
        while (node && !this.nodes.has(node)) node = node.parent ?? undefined;
        if (node || !isOnHandle) listener.pick(node);
      },
    });
  }

  setTools(tools: HandleTools & { showsSkeleton: boolean }): void {
    this.handles.setTools(tools);
    this.skeleton.visible = tools.showsSkeleton;
    this.redraw();
  }

  /** Puts the handles on a node, and draws the way that it goes. */
  mark(node: object | undefined, pose: Pose): void {
    const marked = (this.handles.node = node instanceof three.Object3D ? node : undefined);
    if (marked) {
      const points = Array.from({ length: TRAIL_STEPS + 1 }, (_, step) => {
        pose(step / TRAIL_STEPS);
        return marked.getWorldPosition(new three.Vector3());
      });
      this.trail.geometry.setFromPoints(points);
    }
    this.redraw();
  }

  /** Aims the camera at all that the actor covers in its clip, or only sizes the stand-ins. */
  frame(pose: Pose, movesCamera: boolean): void {
    const { actor, boxes, camera, controls, grid } = this;
    const sweep = (steps: number, cover: (bounds: three.Box3) => void): three.Box3 => {
      const bounds = new three.Box3();
      for (let step = 0; step <= steps; step++) {
        pose(step / steps);
        actor.updateMatrixWorld(true);
        cover(bounds);
      }
      return bounds;
    };
    const point = new three.Vector3();
    const largest = boxes.map(() => new three.Vector3());
    const way = sweep(boxes.length ? 16 : 1, (bounds) =>
      boxes.forEach(({ parent }, index) => {
        bounds.expandByPoint(parent!.getWorldPosition(point));
        largest[index].max(point.fromArray(parent!.getWorldScale(point).toArray().map(Math.abs)));
      }),
    );
    const boxSize = Math.max(way.getSize(point).length() / 12, 1 / Math.cbrt(boxes.length || 1));
    // A box is a cube at its largest, also on a node such as a Unity canvas, whose scale is (0.001, 0.001, 1).
    boxes.forEach((box, index) => box.scale.fromArray(largest[index].toArray().map((scale) => boxSize / (scale || 1))));
    if (!movesCamera) return;
    const bounds = sweep(boxes.length ? 16 : 4, (all) => all.expandByObject(actor, true));
    if (bounds.isEmpty()) actor.traverse((node) => bounds.expandByPoint(node.getWorldPosition(point)));
    const { center, radius: size } = bounds.getBoundingSphere(new three.Sphere());
    if (!Number.isFinite(size)) return;
    const radius = size || 1;
    const { x, y, z } = bounds.getSize(point);
    const halfView = Math.max(y / 2 + Math.hypot(x, z) / 8, Math.hypot(x, z) / 2 / camera.aspect) || 1;
    const margin = boxes.length ? boxSize / 2 - halfView * 0.2 : 0;
    const distance = (halfView + margin) / Math.tan((FIELD_OF_VIEW * Math.PI) / 360) + radius / 2;
    camera.position.sub(controls.target).setLength(distance).add(center);
    controls.target.copy(center);
    const cell = 2 ** Math.round(Math.log2(radius / 2));
    grid.scale.setScalar(cell);
    grid.position.set(
      Math.round(center.x / cell) * cell,
      bounds.min.y - radius / 500,
      Math.round(center.z / cell) * cell,
    );
    this.handles.moveStep = cell / 4;
    controls.update();
    this.redraw();
  }

  /** Draws once, when the work at hand is done. */
  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => this.isDue && this.draw());
  }

  private draw(): void {
    const { camera, handles } = this;
    const distance = this.controls.getDistance();
    Object.assign(camera, { near: distance / 100, far: distance * 100 }).updateProjectionMatrix();
    this.trail.visible = !!handles.node;
    this.skeleton.update(handles.node, camera);
    handles.update();
    this.isDue = false;
    this.renderer.render(this.scene, camera);
  }
}

declare global {
  var TweenlaneStage: typeof Stage;
}
globalThis.TweenlaneStage = Stage;
