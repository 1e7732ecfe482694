import type { VNode } from 'preact';
import { Check, NumberField } from '../controls/fields';
import type { Place } from '../model/document';
import { partName } from '../model/tracks';
import { colorOf } from '../sheet/colors';

export interface PartValue {
  place: Place;
  part: number;
  value: number | undefined;
  set(value: number): void;
}

export function ValueFields({ parts }: { parts: PartValue[] }): VNode {
  if (parts.length === 1 && parts[0].place.track.type === 'boolean') {
    const [{ value, set }] = parts;
    return <Check label="On" value={value === undefined ? value : value === 1} set={(isOn) => set(+isOn)} />;
  }
  return (
    <div class={parts.length > 1 ? 'parts' : undefined}>
      {parts.map(({ place, part, value, set }) => {
        const name = partName(place, part);
        const naming =
          name === 'value' ? { label: 'Value' } : { label: `Value ${name}`, short: name, color: colorOf(place, part) };
        return (
          <NumberField
            key={name}
            {...naming}
            unit={place.track.type === 'euler' ? '°' : undefined}
            value={value}
            set={set}
          />
        );
      })}
    </div>
  );
}
