// Draws the bones over the model, and finds the one under the pointer.
import * as three from 'three';

const COLOR = new three.Color('#b9a8ff');
const CHOSEN_COLOR = new three.Color('#ffc24b');
/** In pixels. */
const REACH = 8;

const isBone = (node: three.Object3D): boolean => 'isBone' in node;
const placeOf = (node: three.Object3D): three.Vector3 => node.getWorldPosition(new three.Vector3());

export class SkeletonView extends three.Group {
  private bones: three.Object3D[] = [];
  /** Each bone is drawn from its own joint to those of its children, which is the part that it turns. */
  private links: three.Object3D[][] = [];
  private readonly style = { vertexColors: true, depthTest: false, transparent: true };
  private readonly lines = new three.LineSegments(undefined, new three.LineBasicMaterial(this.style));
  private readonly joints = new three.Points(
    new three.BufferGeometry(),
    new three.PointsMaterial({ ...this.style, size: 6, sizeAttenuation: false }),
  );

  show(actor: three.Object3D): void {
    this.bones = [];
    actor.traverse((node) => isBone(node) && this.bones.push(node));
    this.links = this.bones.flatMap((bone) => bone.children.filter(isBone).map((child) => [bone, child]));
    for (const [drawn, count] of [
      [this.lines, this.links.length * 2],
      [this.joints, this.bones.length],
    ] as const) {
      drawn.geometry.dispose();
      drawn.geometry = new three.BufferGeometry()
        .setAttribute('position', new three.Float32BufferAttribute(count * 3, 3))
        .setAttribute('color', new three.Float32BufferAttribute(count * 3, 3));
      this.add(Object.assign(drawn, { frustumCulled: false, renderOrder: 1, visible: count > 0 }));
    }
  }

  update(chosen: three.Object3D | undefined): void {
    const fill = ({ attributes }: three.BufferGeometry, groups: three.Object3D[][]): void => {
      let index = 0;
      for (const group of groups) {
        const { r, g, b } = group[0] === chosen ? CHOSEN_COLOR : COLOR;
        for (const { x, y, z } of group.map(placeOf)) {
          attributes.position.setXYZ(index, x, y, z);
          attributes.color.setXYZ(index++, r, g, b);
        }
      }
      for (const attribute of Object.values(attributes)) attribute.needsUpdate = true;
    };
    const singles = this.bones.map((bone) => [bone]);
    fill(this.lines.geometry, this.links);
    fill(this.joints.geometry, singles);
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
