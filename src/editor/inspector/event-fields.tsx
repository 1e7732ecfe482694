import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ClipEvent } from '../../clips/clip-data';
import { common, TextField } from '../controls/fields';
import { wantsEventName } from '../state/event-naming';
import { chosenEvents, clip, edit, selection } from '../state/store';

function change(fields: Partial<ClipEvent>): void {
  const events = clip.value.events.map((event) => (selection.value.has(event.id) ? { ...event, ...fields } : event));
  edit('Change event', { ...clip.value, events });
}

function readData(text: string): ClipEvent['data'] {
  try {
    return text.trim() ? JSON.parse(text) : undefined;
  } catch (cause) {
    throw new Error('That is not JSON. Put text in double quotes.', { cause });
  }
}

export function EventFields(): VNode {
  const events = chosenEvents.value;
  useLayoutEffect(() => {
    if (!wantsEventName.value) return;
    wantsEventName.value = false;
    document.querySelector<HTMLInputElement>('input[aria-label="Event name"]')!.focus();
  }, [wantsEventName.value]);
  return (
    <>
      <TextField
        label="Event name"
        short="Name"
        value={common(events.map(({ name }) => name))}
        set={(name) => change({ name })}
      />
      <TextField
        label="Event data"
        short="Data"
        placeholder='{ "volume": 0.5 }'
        value={common(events.map(({ data }) => JSON.stringify(data) ?? ''))}
        set={(text) => change({ data: readData(text) })}
      />
    </>
  );
}
