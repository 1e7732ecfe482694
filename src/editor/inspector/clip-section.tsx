import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { Check, Choice, NumberField, TextField } from '../controls/fields';
import { Section } from '../controls/section';
import type { EditClip } from '../model/document';
import { itemsOf, SAME_TIME, timeRange } from '../model/key-edits';
import { showNumber } from '../model/numbers';
import { stretchClip } from '../model/stretching';
import { duplicateClip, newClip, removeClip } from '../state/commands';
import { say } from '../state/notices';
import { clip, clipIndex, clips, edit, showClip } from '../state/store';

const change = (label: string, fields: Partial<EditClip>): void => edit(label, { ...clip.value, ...fields });

function rename(name: string): void {
  if (clips.value.some((other) => other.name === name)) throw new Error('Another clip has that name.');
  change('Rename clip', { name });
}

/** A duration that would cut keys or events off makes the whole clip faster instead. */
function setDuration(duration: number): void {
  const old = clip.value;
  if (duration === old.duration) return;
  const last = Math.max(timeRange(itemsOf(old))[1] - SAME_TIME, timeRange(old.events)[1]);
  if (duration > old.duration || duration >= last) return change('Set duration', { duration });
  if (!duration) throw new Error('The keys and events need some time.');
  edit('Retime clip', stretchClip(old, duration));
  say(`Retimed all keys and events from ${showNumber(old.duration)} to ${showNumber(duration)} ms.`);
}

export function ClipPicker(): VNode | null {
  if (clips.value.length < 2) return null;
  const options = clips.value.map(({ name }, index) => [`${index}`, name || 'Unnamed'] as const);
  return <Choice label="Clip" options={options} value={`${clipIndex.value}`} set={(index) => showClip(+index)} />;
}

export function ClipSection(): VNode {
  const { name, duration, loop, rootMotion } = clip.value;
  const tools = (
    <>
      <Button icon="plus" label="New clip" run={newClip} />
      <Button icon="copy" label="Duplicate clip" run={duplicateClip} />
      <Button icon="trash" label="Remove clip" disabled={clips.value.length < 2} run={removeClip} />
    </>
  );
  return (
    <Section title="Clip" tools={tools}>
      <TextField label="Clip name" short="Name" value={name} set={rename} />
      <NumberField label="Duration" unit="ms" rule={{ least: 0, most: 1e12 }} value={duration} set={setDuration} />
      <Check label="Loops" value={loop} set={(loops) => change('Set loop', { loop: loops })} />
      {rootMotion && (
        <>
          <p class="note">This clip has baked root motion, which does not follow your edits.</p>
          <div class="buttons">
            <Button text="Remove root motion" run={() => change('Remove root motion', { rootMotion: undefined })} />
          </div>
        </>
      )}
    </Section>
  );
}
