import type { VNode } from 'preact';
import { linesOf } from '../model/lines';
import { partName } from '../model/tracks';
import { colorOf } from '../sheet/colors';
import { activePlaces } from '../state/store';
import { fitValues, hiddenParts, toggled } from '../state/view';

/** Shows and hides the lines of the curve view. */
export function Legend(): VNode {
  const colors = new Map<string, string>();
  for (const line of activePlaces.value.flatMap(linesOf))
    colors.set(partName(line, line.part), colorOf(line, line.part));
  const toggle = (name: string): void => {
    hiddenParts.value = toggled(hiddenParts.value, name);
    fitValues();
  };
  return (
    <div class="legend" role="group" aria-label="Shown curves">
      {Array.from(colors, ([name, color]) => (
        <button key={name} aria-pressed={!hiddenParts.value.has(name)} style={{ color }} onClick={() => toggle(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}
