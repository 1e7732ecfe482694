import { AnimationClip } from '../clips/animation-clip';
import { isObject } from '../core/checks';
import { importGltf, type GltfOptions } from './gltf';
import { isGlb } from './gltf-file';
import { IMPORT_LIMITS, parseJSON, textOf, viewOf, type Bytes } from './input';
import { readUnityClips, type UnityAnimOptions } from './unity-anim';

/**
 * Gives the clips in a file of any supported kind: glTF, Unity's YAML, or one saved clip or a list of them. The
 * content tells the kind; the ending of `source` only makes the error about a broken file more exact.
 */
export async function importClips(
  data: Bytes | string,
  options: GltfOptions & UnityAnimOptions = {},
): Promise<AnimationClip[]> {
  const { source = 'importClips()' } = options;
  const asGltf = (): Promise<AnimationClip[]> => importGltf(data, { ...options, source });
  if (typeof data !== 'string' && isGlb(viewOf(data, source, 'the file'))) return asGltf();
  if (/\.gl(b|tf)$/i.test(source)) return asGltf();
  if (/\.anim$/i.test(source)) return readUnityClips(data, source, options);

  const text = textOf(data, source, 'expected a saved clip, a .gltf, a .glb or a Unity .anim');
  if (/^\s*(%YAML|--- )/.test(text)) return readUnityClips(text, source, options);
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(source)) {
    throw new TypeError(
      `${source}: the file is of no known kind; expected a saved clip, a .gltf, a .glb or a Unity .anim`,
    );
  }
  const json = parseJSON(text, source);
  if (!Array.isArray(json)) return isObject(json) && json.asset ? asGltf() : [AnimationClip.fromJSON(json, { source })];
  if (json.length > IMPORT_LIMITS.clips) {
    throw new RangeError(`${source}: the file holds ${json.length} clips; the limit is ${IMPORT_LIMITS.clips}`);
  }
  return json.map((clip, index) => AnimationClip.fromJSON(clip, { source: `${source}: [${index}]` }));
}
