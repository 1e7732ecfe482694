import { isGlb, openGltf } from './gltf-file';

export type FileKind = 'clips' | 'gltf' | 'unity';

/** The kind of a file that `importClips` has accepted. */
export function kindOf(bytes: Uint8Array): FileKind {
  if (isGlb(bytes)) return 'gltf';
  const text = new TextDecoder().decode(bytes);
  if (!/^\s*[[{]/.test(text)) return 'unity';
  return JSON.parse(text).asset ? 'gltf' : 'clips';
}

/** The `uri` of each buffer and image that a glTF keeps in another file. */
export async function linkedUris(bytes: Uint8Array, source: string): Promise<string[]> {
  const { root } = openGltf(bytes, source);
  const uris = ['buffers', 'images'].flatMap((list) =>
    root
      .get(list)
      .items()
      .map((item) => item.get('uri').text('')),
  );
  return [...new Set(uris)].filter((uri) => uri && !/^data:/i.test(uri));
}

/** The name under which the clips of an imported file are saved. */
export function savedNameOf(name: string): string {
  return `${name.replace(/\.(gltf|glb|anim|json)$/i, '')}.clip.json`;
}
