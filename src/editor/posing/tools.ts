// What the preview's handles are on, and what they do. None of this is saved or undone.
import { signal } from '@preact/signals';
import type { TransformProperty } from './transform-keys';

/** The node that has the handles, as the node's part of a path. It need not have a track. */
export const chosenNode = signal<string | null>(null);
export const handleKind = signal<TransformProperty>('quaternion');
export const usesWorldAxes = signal(false);
export const snapsHandles = signal(false);
export const showsSkeleton = signal(true);

export interface ListedNode {
  /** The node's part of a path. */
  path: string;
  label: string;
  depth: number;
}

/** The nodes on the stage, parents first. */
export const listedNodes = signal<readonly ListedNode[]>([]);
/** Finds the listed node that a path leads to, however the path is written. */
export const findListed = signal<(path: string) => ListedNode | undefined>(() => undefined);

/** What a person calls the node of a path. */
export const labelOf = (node: string): string => findListed.value(node)?.label ?? (node || 'The object');
