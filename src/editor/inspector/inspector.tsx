import type { VNode } from 'preact';
import { Section } from '../controls/section';
import { needsDegrees } from '../model/angles';
import { valuesAt } from '../model/sampling';
import { keyValue } from '../model/key-edits';
import { activePlaces, chosenItems } from '../state/store';
import { pauseOnFrame, playhead, typesAtPlayhead } from '../state/view';
import { angleParts } from './angle-parts';
import { ClipSection } from './clip-section';
import { KeySection } from './key-section';
import { TrackSection } from './track-section';
import { ValueFields, type PartValue } from './value-fields';

function PlayheadSection(): VNode {
  const angles = angleParts(activePlaces.value.map((place) => ({ ...place, time: playhead.value })));
  const parts = activePlaces.value
    .filter(({ track }) => !needsDegrees(track))
    .flatMap((place) =>
      Array.from(valuesAt(place, playhead.value), (value, part): PartValue => {
        return {
          place,
          part,
          value,
          change: (clip, typed) => keyValue(clip, place.curve.id, part, playhead.value, typed),
        };
      }),
    );
  return (
    <Section title="At the playhead">
      <div class="values" onFocusIn={pauseOnFrame}>
        <ValueFields parts={[...parts, ...angles]} />
      </div>
      <p class="note">Type a value to set a key here.</p>
    </Section>
  );
}

export function Inspector(): VNode {
  const tracks = new Set(activePlaces.value.map(({ track }) => track.id));
  const [first] = chosenItems.value;
  return (
    <aside class="inspector" aria-label="Inspector">
      {(!first || typesAtPlayhead.value) && tracks.size === 1 && <PlayheadSection key={[...tracks][0]} />}
      {first && <KeySection key={first.id} />}
      {tracks.size > 0 && <TrackSection />}
      <ClipSection />
    </aside>
  );
}
