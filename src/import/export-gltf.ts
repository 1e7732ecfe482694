import { Document, Format, WebIO, type Accessor, type GLTF } from '@gltf-transform/core';
import { checkClip, type AnimationClip } from '../clips/animation-clip';
import { holdUntil, keysOfMotion, secondsOf, type GltfKeys, type Motion } from './export-keys';
import { motionsOf, transformOf } from './export-motions';
import { modelFor } from './export-nodes';
import { Field } from './field';
import { GlbWriter } from './glb-writer';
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

/** Has the library write the keys, and gives each animation's samplers with the indices that they have in `writer`. */
async function writeSamplers(animations: Animation[], writer: GlbWriter): Promise<GLTF.IAnimationSampler[][]> {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (numbers: number[], type: GLTF.AccessorType): Accessor =>
    document.createAccessor('', buffer).setType(type).setArray(Float32Array.from(numbers));
  const inputs = new Map<string, Accessor>();
  for (const { channels } of animations) {
    const animation = document.createAnimation();
    for (const { seconds, values, path, interpolation } of channels) {
      const times = seconds.join();
      if (!inputs.has(times)) inputs.set(times, accessor(seconds, 'SCALAR'));
      const sampler = document.createAnimationSampler().setInterpolation(interpolation);
      animation.addSampler(sampler.setInput(inputs.get(times)!).setOutput(accessor(values.flat(), TYPES[path])));
    }
  }
  const written = await new WebIO().writeJSON(document, { format: Format.GLB });
  const first = writer.addAccessors(written);
  return written.json.animations!.map(({ samplers }) =>
    samplers.map((sampler) => ({ ...sampler, input: first + sampler.input, output: first + sampler.output })),
  );
}

async function writeAnimations(animations: Animation[], root: Field, writer: GlbWriter): Promise<void> {
  const { json } = writer;
  const allSamplers = await writeSamplers(animations, writer);
  const oldIndices = new Map(animationNames(root).map((name, index) => [name, index]));
  const list = (json.animations ??= []);
  animations.forEach((animation, index) => {
    const samplers = allSamplers[index];
    const channels = animation.channels.map(({ node, path }, sampler): GLTF.IAnimationChannel => {
      // A node that is animated may not have a matrix.
      const target = json.nodes![node];
      if (target.matrix) Object.assign(target, transformOf(target), { matrix: undefined });
      return { sampler, target: { node, path } };
    });
    const at = oldIndices.get(animation.name) ?? list.length;
    const old = at < list.length ? root.get('animations').at(at) : undefined;
    // No clip can stand for these, such as the channels of a material.
    for (const channel of old?.get('channels').items() ?? []) {
      if (isNodeChannel(channel)) continue;
      const sampler = channel.get('sampler').follow(old!.get('samplers')).value as GLTF.IAnimationSampler;
      channels.push({ ...(channel.value as GLTF.IAnimationChannel), sampler: samplers.push(sampler) - 1 });
    }
    list[at] = { ...list[at], name: animation.name || undefined, channels, samplers };
  });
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
  await writer.pack(new GltfBuffers(file, resources, 'a part of the model'), onWarning);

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
  if (animations.length) await writeAnimations(animations, root, writer);
  return writer.toBytes();
}
