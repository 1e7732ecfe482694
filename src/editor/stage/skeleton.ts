// Draws the bones over the model, and finds the one under the pointer.
import * as three from 'three';

const COLOR = new three.Color('#8f74ff');
const CHOSEN_COLOR = new three.Color('#ffa51f');
/** In pixels. */
const REACH = 8;

const UP = new three.Vector3(0, 1, 0);
/** A spike from the origin to 1 on the y axis. */
const SPIKE = new three.LatheGeometry(
  [new three.Vector2(0, 0), new three.Vector2(1, 0.15), new three.Vector2(0, 1)],
  4,
);
const BALL = new three.SphereGeometry(1, 10, 6);
/** A joint's radius, as a share of its distance from the camera. */
const JOINT_SIZE = 0.005;

const isBone = (node: three.Object3D): boolean => 'isBone' in node;
const placeOf = (node: three.Object3D): three.Vector3 => node.getWorldPosition(new three.Vector3());

export class SkeletonView extends three.Group {
  private bones: three.Object3D[] = [];
  /** Each bone is drawn from its own joint to those of its children, which is the part that it turns. */
  private links: three.Object3D[][] = [];
  private readonly material = new three.MeshLambertMaterial({
    depthTest: false,
    transparent: true,
    opacity: 0.85,
    flatShading: true,
  });
  private spikes = new three.InstancedMesh(SPIKE, this.material, 0);
  private joints = new three.InstancedMesh(BALL, this.material, 0);

  show(actor: three.Object3D): void {
    this.bones = [];
    actor.traverse((node) => isBone(node) && this.bones.push(node));
    this.links = this.bones.flatMap((bone) => bone.children.filter(isBone).map((child) => [bone, child]));
    for (const old of [this.spikes, this.joints]) old.removeFromParent().dispose();
    this.spikes = new three.InstancedMesh(SPIKE, this.material, this.links.length);
    this.joints = new three.InstancedMesh(BALL, this.material, this.bones.length);
    for (const mesh of [this.spikes, this.joints]) {
      if (mesh.count) this.add(Object.assign(mesh, { frustumCulled: false, renderOrder: 1 }));
    }
  }

  update(chosen: three.Object3D | undefined, camera: three.Camera): void {
    const shape = new three.Object3D();
    const draw = (mesh: three.InstancedMesh, [bone, child]: three.Object3D[], index: number): void => {
      bone.getWorldPosition(shape.position);
      const radius = shape.position.distanceTo(camera.position) * JOINT_SIZE;
      shape.scale.setScalar(radius);
      if (child) {
        const way = placeOf(child).sub(shape.position);
        shape.scale.y = way.length();
        shape.quaternion.setFromUnitVectors(UP, way.normalize());
      }
      shape.updateMatrix();
      mesh.setMatrixAt(index, shape.matrix);
      mesh.setColorAt(index, bone === chosen ? CHOSEN_COLOR : COLOR);
      mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
    };
    this.links.forEach((link, index) => draw(this.spikes, link, index));
    this.bones.forEach((bone, index) => draw(this.joints, [bone], index));
  }

  /** `pointer` runs from -1 to 1 across a view of `size` pixels. A joint comes before a line. */
  boneAt(pointer: three.Vector2, camera: three.Camera, size: three.Vector2): three.Object3D | undefined {
    const inPixels = ({ x, y }: three.Vector2Like): three.Vector3 =>
      new three.Vector3((x * size.x) / 2, (y * size.y) / 2, 0);
    const point = inPixels(pointer);
    const nearest = (groups: three.Object3D[][]): three.Object3D | undefined => {
      let [found, least]: [three.Object3D | undefined, number] = [undefined, REACH];
      for (const group of groups) {
        const ends = group.map((bone) => placeOf(bone).project(camera));
        if (ends.some(({ z }) => Math.abs(z) > 1)) continue;
        const [from, to] = ends.map(inPixels);
        const near = to ? new three.Line3(from, to).closestPointToPoint(point, true, new three.Vector3()) : from;
        if (near.distanceTo(point) < least) [found, least] = [group[0], near.distanceTo(point)];
      }
      return found;
    };
    return this.visible ? (nearest(this.bones.map((bone) => [bone])) ?? nearest(this.links)) : undefined;
  }
}
