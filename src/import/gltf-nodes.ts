import { formatTrackPath, type NodeStep } from '../clips/track-path';
import { isObject } from '../core/checks';
import type { Field } from './field';
import { IMPORT_LIMITS } from './input';

const SCENE = -1;

/** `GLTFLoader` copies `extras` over `userData`, where it has kept the file's name. */
export function extraName(owner: Field): unknown {
  const extras = owner.get('extras').value;
  return isObject(extras) ? extras.name : undefined;
}

function lightOf(node: Field): Field {
  return node.get('extensions').get('KHR_lights_punctual').get('light');
}

function tally(names: unknown[]): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** Finds for each glTF node the steps that lead to it, and to no other, in the scene that `GLTFLoader` makes. */
export class GltfNodes {
  /** The scene's own children. */
  readonly tops: number[];
  private readonly nodes: Field[];
  private readonly names: string[];
  private readonly uses: Map<unknown, number>;
  private readonly joints = new Set<number>();
  private readonly links = new Map<number, { parent: number; step: NodeStep }>();
  private readonly hasUnnamedChild = new Set<number>();
  private characters = 0;

  constructor(
    private readonly root: Field,
    sceneIndex: Field,
  ) {
    const list = root.get('nodes');
    const indices = (field: Field): number[] => field.items().map((item) => item.indexIn(list));
    this.nodes = list.items();
    const given = this.nodes.map((node) => node.get('name').text(''));
    this.names = given.map((name, index) => ((extraName(this.nodes[index]) ?? name) === name ? name : ''));
    const extras = [...this.nodes.filter((_, index) => !this.names[index]), ...root.get('meshes').items()];
    this.uses = tally([...given, ...extras.map(extraName)]);
    for (const skin of root.get('skins').items())
      for (const joint of indices(skin.get('joints'))) this.joints.add(joint);
    this.nodes.forEach((node, index) => this.link(index, indices(node.get('children')), this.heldBy(index)));

    const scenes = root.get('scenes');
    const scene = sceneIndex.exists ? sceneIndex.follow(scenes) : scenes.length ? scenes.at(0) : undefined;
    this.tops = scene ? indices(scene.get('nodes')) : [...this.nodes.keys()].filter((node) => !this.links.has(node));
    this.link(SCENE, this.tops, 0);
  }

  /** The paths to a property of a node, or of its meshes. None for a node outside the scene that no name leads to. */
  pathsTo(index: number, property: string[]): string[] {
    const parts = property[0] === 'morphTargetInfluences' ? this.meshesOf(index) : [[]];
    return parts.flatMap((children) => this.pathTo(index, children, property) ?? []);
  }

  /** The child indices that lead to each of a node's own meshes, where names don't tell those from its child nodes. */
  private meshesOf(index: number): number[][] {
    const node = this.nodes[index];
    if (!node.get('mesh').exists || !this.heldBy(index)) return [[]];
    const mesh = node.get('mesh').follow(this.root.get('meshes'));
    if (!extraName(mesh) && !this.hasUnnamedChild.has(index)) return [[]];
    const way = this.isHolder(index) ? [0] : [];
    const { length } = mesh.get('primitives');
    return length > 1 ? Array.from({ length }, (_, primitive) => [...way, primitive]) : [way];
  }

  private pathTo(index: number, children: number[], property: string[]): string | undefined {
    const steps: NodeStep[] = children.map((child) => ({ name: '', index: child })).reverse();
    for (let at = index; at !== SCENE;) {
      const name = this.names[at];
      const link = name && this.uses.get(name) === 1 ? { parent: SCENE, step: { name } } : this.links.get(at);
      if (!link) return undefined;
      // Many channels below one long line of nodes would make far more text than the file has.
      if ((this.characters += link.step.name.length + 3) > IMPORT_LIMITS.pathCharacters) {
        this.root.get('animations').fail(`need paths of more than ${IMPORT_LIMITS.pathCharacters} characters`);
      }
      if (steps.push(link.step) > IMPORT_LIMITS.nodeDepth) {
        this.nodes[index].fail(`is its own ancestor, or lies more than ${IMPORT_LIMITS.nodeDepth} deep`);
      }
      at = link.parent;
    }
    return formatTrackPath(steps.reverse(), property);
  }

  private link(parent: number, children: number[], held: number): void {
    const siblings = tally(
      children.flatMap((child) => [this.names[child], !this.names[child] && extraName(this.nodes[child])]),
    );
    children.forEach((child, index) => {
      const name = this.names[child];
      if (!name) this.hasUnnamedChild.add(parent);
      const step = name && siblings.get(name) === 1 ? { name } : { name: '', index: held + index };
      if (!this.links.has(child)) this.links.set(child, { parent, step });
      else if (parent !== SCENE) this.nodes[child].fail('is listed as a child twice; expected one parent');
    });
  }

  /** How many of a mesh, a camera and a light the node has. */
  private partsOf(index: number): number {
    const node = this.nodes[index];
    return [node.get('mesh'), node.get('camera'), lightOf(node)].filter(({ exists }) => exists).length;
  }

  /** Whether the loader makes the node's parts its children. Otherwise the one part is the node. */
  isHolder(index: number): boolean {
    return this.partsOf(index) > 1 || this.isJoint(index);
  }

  isJoint(index: number): boolean {
    return this.joints.has(index);
  }

  /** How many children the loader gives a node ahead of its child nodes. */
  heldBy(index: number): number {
    const node = this.nodes[index];
    const mesh = node.get('mesh');
    const light = lightOf(node);
    if (this.isHolder(index)) return this.partsOf(index);
    if (light.exists) {
      // A directional or spot light holds its target.
      const lights = this.root.get('extensions').get('KHR_lights_punctual').get('lights');
      return light.follow(lights).get('type').value === 'point' ? 0 : 1;
    }
    const primitives = mesh.exists ? mesh.follow(this.root.get('meshes')).get('primitives').length : 0;
    return primitives > 1 ? primitives : 0;
  }
}
