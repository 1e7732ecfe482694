export { exportGltf, type GltfExportOptions } from './export-gltf';
export { importGltf, type GltfOptions } from './gltf';
export type { GltfResources } from './gltf-buffers';
export { importClips } from './import-clips';
export { IMPORT_LIMITS, type Bytes, type ImportOptions } from './input';
export { importUnityAnim, type UnityAnimOptions } from './unity-anim';
export { importUnityCurves } from './unity-curves';
export type { UnityOptions } from './unity-yaml';
