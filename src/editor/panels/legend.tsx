import type { VNode } from 'preact';
import { widthOf } from '../model/document';
import { partName } from '../model/tracks';
import { colorOf } from '../sheet/colors';
import { activePlaces } from '../state/store';
import { fitValues, hiddenParts, toggled } from '../state/view';

/** Shows and hides the lines of the curve view. */
export function Legend(): VNode {
  const colors = new Map<string, string>();
  for (const place of activePlaces.value) {
    for (let part = 0; part < widthOf(place.curve); part++) colors.set(partName(place, part), colorOf(place, part));
  }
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
