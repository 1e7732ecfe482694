// Takes the keys of replaced animations out of a model. Nothing else gets another index, since an extension that is
// not known here may refer to anything by its index.
import type { GLTF } from '@gltf-transform/core';
import { isObject } from '../core/checks';
import { Field } from './field';
import type { GlbWriter } from './glb-writer';
import { countOf, elementsOf, sizeOf } from './gltf-accessors';
import type { GltfBuffers } from './gltf-buffers';

const ACCESSOR_USERS = ['extensions', 'attributes', 'indices', 'targets', 'inverseBindMatrices'];
const VIEW_USERS = ['extensions', 'images', 'sparse'];
/** These extensions are known to refer to no accessor and no buffer view. */
const WITHOUT_DATA = /^KHR_(materials|texture|lights)_/;
const ENDS = ['input', 'output'] as const;

/** Every number that lies anywhere below one of `keys`. */
function numbersBelow(json: object, keys: string[]): Set<unknown> {
  const numbers = new Set<unknown>();
  const visit = (value: unknown, isBelow: boolean): void => {
    if (isBelow && typeof value === 'number') numbers.add(value);
    if (!isObject(value)) return;
    for (const key in value) if (!WITHOUT_DATA.test(key)) visit(value[key], isBelow || keys.includes(key));
  };
  visit(json, false);
  return numbers;
}

const samplersOf = (root: Field): Field[] =>
  root
    .get('animations')
    .items()
    .flatMap((animation) => animation.get('samplers').items());

/** The accessors and buffer views that hold nothing but keys, one after another, and that only samplers refer to. */
function movableIn(root: Field): { accessors: Set<number>; views: Set<number> } {
  const [accessors, views] = [root.get('accessors'), root.get('bufferViews')];
  const keys = new Set(samplersOf(root).flatMap((sampler) => ENDS.map((end) => sampler.get(end).indexIn(accessors))));
  const fixedAccessors = numbersBelow(root.value as object, ACCESSOR_USERS);
  const fixedViews = numbersBelow(root.value as object, VIEW_USERS);
  const viewOf = new Map<number, number>();
  accessors.items().forEach((accessor, index) => {
    if (!accessor.get('bufferView').exists) return;
    const at = accessor.get('bufferView').indexIn(views);
    const view = views.at(at);
    const isMovable =
      keys.has(index) &&
      !fixedAccessors.has(index) &&
      !accessor.get('sparse').exists &&
      !view.get('extensions').exists &&
      view.get('byteStride').integer(sizeOf(accessor)) === sizeOf(accessor);
    if (isMovable) viewOf.set(index, at);
    else fixedViews.add(at);
  });
  const movable = [...viewOf].filter(([, view]) => !fixedViews.has(view));
  return { accessors: new Set(movable.map(([index]) => index)), views: new Set(movable.map(([, view]) => view)) };
}

/** Frees the keys of all the animations in `root`, and adds again those that the writer's animations still have. */
export async function repackKeys(root: Field, writer: GlbWriter, buffers: GltfBuffers): Promise<void> {
  const { accessors, views } = movableIn(root);
  const newIndices = new Map<number, number>();
  writer.free(accessors, views);
  for (const { value } of samplersOf(new Field(writer.json, root.source))) {
    const sampler = value as GLTF.IAnimationSampler;
    for (const end of ENDS) {
      const index = sampler[end];
      if (!accessors.has(index)) continue;
      if (!newIndices.has(index)) {
        const accessor = root.get('accessors').at(index);
        const found = await elementsOf(accessor, countOf(accessor), sizeOf(accessor), root, buffers);
        const bytes = found.bytes.subarray(found.byteOffset, found.end);
        newIndices.set(index, writer.addAccessor(accessor.value as GLTF.IAccessor, bytes));
      }
      sampler[end] = newIndices.get(index)!;
    }
  }
}
