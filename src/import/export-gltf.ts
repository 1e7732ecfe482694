import type { GLTF } from '@gltf-transform/core';
import { checkClip, type AnimationClip } from '../clips/animation-clip';
import { holdUntil, keysOfMotion, secondsOf, type GltfKeys, type Motion } from './export-keys';
import { motionsOf, transformOf } from './export-motions';
import { modelFor } from './export-nodes';
import { repackKeys } from './export-repack';
import { Field } from './field';
import { FLOAT, GlbWriter } from './glb-writer';
import { animationNames, isNodeChannel } from './gltf';
import { GltfBuffers, type GltfResources } from './gltf-buffers';
import { openGltf } from './gltf-file';
import { finderOf } from './gltf-scene';
import type { Bytes } from './input';
import { Omissions } from './omissions';
import { uniqueNames } from './unique-names';

/** The options of `exportGltf`. */
export interface GltfExportOptions {
  /** The `.glb` or `.gltf` whose copy gets the animations. Default: nodes made from the tracks' paths. */
  model?: Bytes | string;
  /** The buffers and images that the model refers to. Nothing else is read or fetched. */
  resources?: GltfResources;
  /** The index of the scene in which paths start. Default: the model's own choice. */
  scene?: number;
  /** What errors and warnings call the model, such as the name of its file. */
  source?: string;
  /** Is told what could not be exported. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

interface Animation {
  name: string;
  channels: (Motion & GltfKeys)[];
}

const TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3', weights: 'SCALAR' } as const;

function noteExtras({ events, rootMotion, loop, additive }: AnimationClip, omissions: Omissions): void {
  for (const name of new Set(events.map((event) => event.name)))
    omissions.add(JSON.stringify(name), 'glTF has no events');
  for (const [name, isSet] of Object.entries({ 'root motion': rootMotion, loop, additive }))
    if (isSet) omissions.add(name, 'glTF has no place for it');
}

function channelsOf(motions: Motion[], duration: number, where: string): Animation['channels'] {
  const channels = motions.map((motion) => ({ ...motion, ...keysOfMotion(motion, duration, where) }));
  const end = secondsOf(duration);
  if (channels.length && channels.every(({ seconds }) => seconds.at(-1)! < end)) holdUntil(channels[0], end);
  return channels;
}

/** Takes out of an animation the channels that a clip stands for. Others stay, such as those of a material. */
function withoutNodeChannels(animation: Field): GLTF.IAnimation {
  const kept = animation
    .get('channels')
    .items()
    .filter((channel) => !isNodeChannel(channel));
  const samplerOf = (channel: Field): Field => channel.get('sampler').follow(animation.get('samplers'));
  return {
    ...(animation.value as GLTF.IAnimation),
    channels: kept.map(({ value }, sampler) => ({ ...(value as GLTF.IAnimationChannel), sampler })),
    samplers: kept.map((channel) => ({ ...(samplerOf(channel).value as GLTF.IAnimationSampler) })),
  };
}

function addChannels(channels: Animation['channels'], animation: GLTF.IAnimation, writer: GlbWriter): void {
  const add = (numbers: number[], type: GLTF.AccessorType, count: number, range = {}): number =>
    writer.addAccessor(
      { componentType: FLOAT, type, count, ...range },
      new Uint8Array(Float32Array.from(numbers).buffer),
    );
  const inputs = new Map<string, number>();
  for (const { node, path, seconds, values, interpolation } of channels) {
    const times = seconds.join();
    const range = { min: [seconds[0]], max: [seconds.at(-1)] };
    if (!inputs.has(times)) inputs.set(times, add(seconds, 'SCALAR', seconds.length, range));
    const numbers = values.flat();
    const output = add(numbers, TYPES[path], path === 'weights' ? numbers.length : values.length);
    const sampler = animation.samplers.push({ input: inputs.get(times)!, output, interpolation }) - 1;
    animation.channels.push({ sampler, target: { node, path } });
    // A node that is animated may not have a matrix.
    const target = writer.json.nodes![node];
    if (target.matrix) Object.assign(target, transformOf(target), { matrix: undefined });
  }
}

async function writeAnimations(
  animations: Animation[],
  root: Field,
  writer: GlbWriter,
  buffers: GltfBuffers,
): Promise<void> {
  const oldIndices = new Map(animationNames(root).map((name, index) => [name, index]));
  const list = (writer.json.animations ??= []);
  const written = animations.map(({ name }) => {
    const at = oldIndices.get(name);
    const kept = at === undefined ? { channels: [], samplers: [] } : withoutNodeChannels(root.get('animations').at(at));
    return (list[at ?? list.length] = { ...kept, name: name || undefined });
  });
  if (animations.some(({ name }) => oldIndices.has(name))) await repackKeys(root, writer, buffers);
  animations.forEach(({ channels }, index) => addChannels(channels, written[index], writer));
}

/**
 * Gives a `.glb` with the clips as animations, in a copy of `model` or alone. An animation of the same name is replaced.
 * Curves that glTF lacks are sampled to within 1e-4.
 */
export async function exportGltf(
  clips: AnimationClip | readonly AnimationClip[],
  options: GltfExportOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { model, source = 'exportGltf()', resources = {}, scene, onWarning = console.warn } = options;
  const list = [clips].flat();
  for (const clip of list) checkClip(clip, 'exportGltf()');
  const made = model === undefined ? modelFor(list.flatMap(({ tracks }) => tracks)) : undefined;
  const file = made ? { root: new Field(made.json, source) } : openGltf(model!, source);
  const { root } = file;
  const find = finderOf(root, new Field(scene ?? root.get('scene').value, source, root, 'scene'), !!made?.hasRoot);
  const writer = new GlbWriter(file);
  const buffers = new GltfBuffers(file, resources, 'a part of the model');

  const names = uniqueNames(list.map(({ name }) => name));
  const animations = list.flatMap((clip, index) => {
    const name = clip.name && names[index];
    const where = `${source}: the clip ${JSON.stringify(name)}`;
    const omissions = new Omissions('exported');
    const channels = channelsOf(motionsOf(clip, writer.json, find, omissions), clip.duration, where);
    noteExtras(clip, omissions);
    if (!channels.length) omissions.add('the whole clip', 'none of its tracks moves a node');
    omissions.report(where, onWarning);
    return channels.length ? [{ name, channels }] : [];
  });
  if (animations.length) await writeAnimations(animations, root, writer, buffers);
  await writer.pack(buffers, onWarning);
  return writer.toBytes();
}
