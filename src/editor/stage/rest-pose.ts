import type { Color, Mesh, Object3D } from 'three';

function keepList(list: number[]): () => void {
  const kept = [...list];
  return () => Object.assign(list, kept);
}

function keepCopy<T extends { clone(): T; copy(other: T): unknown }>(value: T): () => void {
  const kept = value.clone();
  return () => value.copy(kept);
}

function keepField<T>(owner: T, key: keyof T): () => void {
  const kept = owner[key];
  return () => (owner[key] = kept);
}

/** Gives a function that puts the actor back as it is now, so that a removed track leaves no trace. */
export function keepRestPose(actor: Object3D): () => void {
  const steps: (() => void)[] = [];
  actor.traverse((node) => {
    const { morphTargetInfluences, material } = node as Partial<Mesh>;
    steps.push(keepCopy(node.position), keepCopy(node.quaternion), keepCopy(node.scale), keepField(node, 'visible'));
    if (morphTargetInfluences) steps.push(keepList(morphTargetInfluences));
    for (const each of [material ?? []].flat()) {
      const { color } = each as { color?: Color };
      if (color) steps.push(keepCopy(color), keepField(each, 'opacity'));
    }
  });
  return () => steps.forEach((step) => step());
}
