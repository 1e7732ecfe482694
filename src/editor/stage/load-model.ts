import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { LoadingManager, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Model } from '../files/current-file';

/** The index in its file of each object that is a node there. The loader adds others, such as a mesh's primitives. */
export const nodeIndices = new WeakMap<Object3D, number>();

/** A glTF's scene, from its own files alone. `missing` gets the `uri` of each that isn't there. */
export async function loadModel({ file, linked }: Model, missing: Set<string>): Promise<Object3D> {
  const urls = new Map([...linked].map(([uri, blob]) => [uri.normalize(), URL.createObjectURL(blob)]));
  const manager = new LoadingManager().setURLModifier((uri) => {
    if (/^(data|blob):/i.test(uri)) return uri;
    if (!urls.has(uri.normalize())) missing.add(uri);
    return urls.get(uri.normalize()) ?? 'data:,';
  });
  try {
    const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder);
    const { scene, parser } = await loader.parseAsync(await file.arrayBuffer(), '');
    if (!scene) throw new Error('it has no scene');
    scene.traverse((node) => {
      const index = parser.associations.get(node)?.nodes;
      if (index !== undefined) nodeIndices.set(node, index);
    });
    return scene;
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}
