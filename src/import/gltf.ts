import { AnimationClip } from '../clips/animation-clip';
import type { Interpolation, TrackInit, TrackType } from '../clips/clip-data';
import { splineKeys } from '../clips/three-tracks';
import { Field } from './field';
import { countOf, readAccessors, widthOf } from './gltf-accessors';
import { GltfBuffers, type GltfResources } from './gltf-buffers';
import { openGltf } from './gltf-file';
import { GltfNodes } from './gltf-nodes';
import { IMPORT_LIMITS, type Bytes, type ImportOptions } from './input';
import { Omissions } from './omissions';
import { uniqueNames } from './unique-names';

/** The options of `importGltf`. */
export interface GltfOptions extends ImportOptions {
  /** The files that it refers to. Nothing else is read or fetched. */
  resources?: GltfResources;
  /** The index of the scene that the clips will play on. Default: the file's own choice. */
  scene?: number;
}

interface Channel {
  path: string;
  type: TrackType;
  interpolation: Interpolation;
  input: Field;
  output: Field;
}

const NODE_POINTER = /^\/nodes\/(\d+)\/(\w+)(?:(?<=\/weights)\/(\d+))?$/;
const INTERPOLATIONS: Record<string, Interpolation> = { LINEAR: 'linear', STEP: 'step', CUBICSPLINE: 'cubic' };
/** A key has `width` numbers; one of morph weights has as many as there are targets. */
const PROPERTIES: Record<string, { name: string; type: TrackType; width?: number }> = {
  translation: { name: 'position', type: 'vector', width: 3 },
  rotation: { name: 'quaternion', type: 'quaternion', width: 4 },
  scale: { name: 'scale', type: 'vector', width: 3 },
  weights: { name: 'morphTargetInfluences', type: 'vector' },
};

/** The node and the property that a channel moves, and which weight if only one, also where it says so through KHR_animation_pointer. */
function targetOf(target: Field): { node: Field; property: string; weight?: string } {
  const pointer = target.get('extensions').get('KHR_animation_pointer').get('pointer');
  if (!pointer.exists) return { node: target.get('node'), property: target.get('path').text() };
  const [, node, property = pointer.text(), weight] = NODE_POINTER.exec(pointer.text()) ?? [];
  return { node: new Field(node && +node, target.source, target, 'pointer'), property, weight };
}

/** Whether a track can stand for the channel. */
export function isNodeChannel(channel: Field): boolean {
  const { node, property } = targetOf(channel.get('target'));
  return node.exists && Object.hasOwn(PROPERTIES, property);
}

/** What the clips of a file's animations are called. */
export function animationNames(root: Field): string[] {
  const animations = root.get('animations').items();
  return uniqueNames(animations.map((animation, index) => animation.get('name').text('') || `animation_${index}`));
}

function channelsOf(animation: Field, root: Field, nodes: GltfNodes, omissions: Omissions): Channel[] {
  const channels = new Map<string, Channel>();
  for (const channel of animation.get('channels').items()) {
    const { node, property, weight } = targetOf(channel.get('target'));
    const label = `${channel.place} ${JSON.stringify(property)}`;
    if (!isNodeChannel(channel)) {
      omissions.add(label, "not a node's translation, rotation, scale or weights");
      continue;
    }
    const { name } = PROPERTIES[property];
    const { type, width } = weight ? { type: 'number' as const, width: 1 } : PROPERTIES[property];
    const paths = nodes.pathsTo(node.indexIn(root.get('nodes')), weight ? [name, `${+weight}`] : [name]);
    if (!paths.length || channels.has(paths[0])) {
      const cause = paths.length
        ? 'an earlier channel has the same target'
        : 'outside the scene, with no name of its own';
      omissions.add(`${label} of nodes[${node.value}]`, cause);
      continue;
    }
    const sampler = channel.get('sampler').follow(animation.get('samplers'));
    const interpolation = sampler.get('interpolation').lookUp(INTERPOLATIONS, 'LINEAR');
    const [input, output] = ['input', 'output'].map((key) => sampler.get(key).follow(root.get('accessors')));
    if (widthOf(input) !== 1) input.get('type').refuse(`SCALAR, for the times of ${sampler.place}`);
    if (width && widthOf(output) !== width)
      output.get('type').refuse(weight ? 'SCALAR, for one weight' : `VEC${width}, for a ${property}`);
    const needed = countOf(input) * (interpolation === 'cubic' ? 3 : 1);
    if (width ? countOf(output) !== needed : (countOf(output) * widthOf(output)) % needed) {
      output.get('count').refuse(`${width ? '' : 'a multiple of '}${needed}, for the times of ${sampler.place}`);
    }
    for (const path of paths) channels.set(path, { path, type, interpolation, input, output });
  }
  return [...channels.values()];
}

function trackOf({ path, type, interpolation, input, output }: Channel, data: Map<string, Float64Array>): TrackInit {
  const seconds = data.get(input.place)!;
  const early = seconds.findIndex((time, i) => i > 0 && time < seconds[i - 1]);
  if (early > 0) input.fail(`has the time ${seconds[early]} after ${seconds[early - 1]}; expected rising times`);
  const times = Array.from(seconds, (time) => time * 1000);
  const numbers = data.get(output.place)!;
  const keys = interpolation === 'cubic' ? splineKeys(times, numbers) : { times, values: numbers };
  return { path, type, interpolation, ...keys };
}

/** Makes a clip of each animation in a `.glb` or `.gltf` file, with paths that fit the scene of three.js's loader. */
export async function importGltf(data: Bytes | string, options: GltfOptions = {}): Promise<AnimationClip[]> {
  const { source = 'importGltf()', resources = {}, scene, onWarning } = options;
  const file = openGltf(data, source);
  const { root } = file;
  const list = root.get('animations');
  const limit = (count: number, what: 'clips' | 'channels' | 'numbers'): void => {
    if (count > IMPORT_LIMITS[what]) list.fail(`hold ${count} ${what}; the limit is ${IMPORT_LIMITS[what]}`);
  };
  const sum = <T>(items: T[], count: (item: T) => number): number => items.reduce((all, item) => all + count(item), 0);
  limit(list.length, 'clips');
  const animations = list.items();
  limit(
    sum(animations, (animation) => animation.get('channels').length),
    'channels',
  );

  const nodes = new GltfNodes(root, new Field(scene ?? root.get('scene').value, source, root, 'scene'));
  const omissions = new Omissions();
  const channels = animations.map((animation) => channelsOf(animation, root, nodes, omissions));
  const uses = channels.flat().flatMap(({ input, output }) => [input, output]);
  limit(
    sum(uses, (accessor) => countOf(accessor) * widthOf(accessor)),
    'numbers',
  );

  const accessors = [...new Map(uses.map((accessor) => [accessor.place, accessor])).values()];
  const arrays = await readAccessors(root, new GltfBuffers(file, resources), accessors);
  const numbers = new Map(accessors.map(({ place }, index) => [place, arrays[index]]));
  const names = animationNames(root);
  const clips = animations.map(({ place }, index) => {
    const tracks = channels[index].map((channel) => trackOf(channel, numbers));
    return new AnimationClip({ name: names[index], tracks }, { source: `${source}: ${place}` });
  });
  omissions.report(source, onWarning);
  return clips;
}
