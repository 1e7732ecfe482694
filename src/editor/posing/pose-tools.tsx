import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { Choice } from '../controls/fields';
import { chooseNode } from './posing';
import { chosenNode, findListed, handleKind, listedNodes, showsSkeleton, snapsHandles, usesWorldAxes } from './tools';

const KINDS = [
  ['position', 'move', 'Move handles'],
  ['quaternion', 'rotate', 'Rotate handles'],
  ['scale', 'scale', 'Scale handles'],
] as const;
const SWITCHES = [
  [usesWorldAxes, 'globe', 'Use the world’s axes'],
  [snapsHandles, 'magnet', 'Snap the handles'],
  [showsSkeleton, 'bone', 'Show the skeleton'],
] as const;
/** No path is a lone slash. */
const NO_NODE = '/';
const MOST_INDENTS = 12;

/** Reaches every node, also one that is hidden or has nothing to click. */
export function NodeChoice(): VNode {
  const chosen = chosenNode.value === null ? undefined : findListed.value(chosenNode.value);
  const options = listedNodes.value.map(
    ({ path, label, depth }) => [path, '\u00a0'.repeat(Math.min(depth, MOST_INDENTS)) + label] as const,
  );
  return (
    <Choice
      label="Pose"
      options={[[NO_NODE, 'Nothing chosen'], ...options]}
      value={chosen?.path ?? NO_NODE}
      set={(path) => chooseNode(path === NO_NODE ? null : path)}
    />
  );
}

export function PoseTools(): VNode {
  return (
    <div class="pose-tools" role="group" aria-label="Handles">
      {KINDS.map(([kind, icon, label], index) => (
        <Button
          key={kind}
          {...{ icon, label }}
          keys={`${index + 1}`}
          pressed={handleKind.value === kind}
          run={() => (handleKind.value = kind)}
        />
      ))}
      {SWITCHES.map(([isOn, icon, label]) => (
        <Button key={icon} {...{ icon, label }} pressed={isOn.value} run={() => (isOn.value = !isOn.value)} />
      ))}
    </div>
  );
}
