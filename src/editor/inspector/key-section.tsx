import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { common, NumberField } from '../controls/fields';
import { Section } from '../controls/section';
import { needsDegrees } from '../model/angles';
import { isChosen } from '../model/document';
import { changeValues, moveKeys, timeRange } from '../model/key-edits';
import { stretchKeys } from '../model/stretching';
import { partName } from '../model/tracks';
import { editChosen } from '../state/chosen';
import { deleteChosen } from '../state/commands';
import { count } from '../state/notices';
import { chosenEvents, chosenItems, chosenKeys, selection } from '../state/store';
import { fps, timeOfFrame, typesAtPlayhead } from '../state/view';
import { angleParts } from './angle-parts';
import { EaseFields } from './ease-fields';
import { EventFields } from './event-fields';
import { TangentFields } from './tangent-fields';
import { ValueFields, type PartValue } from './value-fields';

function TimeFields(): VNode {
  const [first, last] = timeRange(chosenItems.value);
  const rule = { least: 0, most: 1e12 };
  const moveTo = (time: number): void => {
    if (time !== first) editChosen('Move', (clip, chosen) => moveKeys(clip, chosen, first, time));
  };
  function stretchTo(end: number): void {
    if (end <= first) throw new Error('The end must come after the start.');
    if (end !== last) editChosen('Stretch', (clip, chosen) => stretchKeys(clip, chosen, first, last, end));
  }
  return (
    <>
      <NumberField label={last > first ? 'Start' : 'Time'} unit="ms" rule={rule} value={first} set={moveTo} />
      {last > first ? (
        <NumberField key="end" label="End" unit="ms" rule={rule} value={last} set={stretchTo} />
      ) : (
        <NumberField
          key="frame"
          label="Frame"
          rule={rule}
          value={+((first * fps.value) / 1000).toFixed(3)}
          set={(at) => moveTo(timeOfFrame(at))}
        />
      )}
    </>
  );
}

/** One field for each name of a part, such as x. It sets the keys whose x is chosen, or all chosen keys if none is. */
function chosenParts(): PartValue[] {
  const byName = new Map<string, { first: Omit<PartValue, 'change'>; values: number[]; ids: Map<number, number[]> }>();
  const chosenNames = new Set(
    chosenKeys.value.flatMap(({ key, ...place }) =>
      key.values.flatMap((_, part) => (isChosen(selection.value, key, part) ? partName(place, part) : [])),
    ),
  );
  for (const { key, ...place } of chosenKeys.value) {
    if (needsDegrees(place.track)) continue;
    key.values.forEach((value, part) => {
      const name = partName(place, part);
      if (!byName.has(name)) byName.set(name, { first: { place, part, value }, values: [], ids: new Map() });
      if (chosenNames.has(name) && !isChosen(selection.value, key, part)) return;
      byName.get(name)!.values.push(value);
      byName.get(name)!.ids.set(key.id, [part]);
    });
  }
  return Array.from(byName.values(), ({ first, values, ids }) => ({
    ...first,
    value: common(values),
    change: (edited, value) => changeValues(edited, ids, () => value),
  }));
}

export function KeySection(): VNode {
  const [keys, events] = [chosenKeys.value.length, chosenEvents.value.length];
  const title = [keys && count(keys, 'key'), events && count(events, 'event')].filter(Boolean).join(', ');
  return (
    <Section
      title={title}
      tools={<Button icon="trash" label="Delete the selection" keys="Delete" run={deleteChosen} />}
    >
      <TimeFields />
      {keys > 0 &&
        (typesAtPlayhead.value ? (
          <p class="note">The playhead has moved. Select keys again to type their values.</p>
        ) : (
          <ValueFields
            parts={[
              ...chosenParts(),
              ...angleParts(chosenKeys.value.map((each) => ({ ...each, time: each.key.time }))),
            ]}
          />
        ))}
      <EaseFields />
      <TangentFields />
      {events > 0 && <EventFields />}
    </Section>
  );
}
