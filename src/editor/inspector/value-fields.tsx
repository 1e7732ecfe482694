import type { VNode } from 'preact';
import { Check, Choice, ColorField, NumberField } from '../controls/fields';
import type { EditClip, Place } from '../model/document';
import { partName } from '../model/tracks';
import { colorOf } from '../sheet/colors';
import { clip, edit } from '../state/store';

export interface PartValue {
  place: Place;
  part: number;
  /** Set if the value is an angle about this axis, which the track stores in another form. */
  axis?: number;
  value: number | undefined;
  change(clip: EditClip, value: number): EditClip;
}

function setValues(parts: PartValue[], values: number[]): void {
  edit(
    'Set value',
    values.reduce((edited, value, index) => parts[index].change(edited, value), clip.value),
  );
}

function AngleField(angle: PartValue): VNode {
  const { place, part, axis, value } = angle;
  const { track } = place;
  const color =
    track.type === 'quaternion' && track.hasComponents
      ? colorOf({ track, curve: track.curves[part] }, 0)
      : colorOf(place, part);
  return (
    <NumberField
      label={`Angle ${'xyz'[axis!]}`}
      color={color}
      unit="°"
      value={value}
      set={(typed) => setValues([angle], [typed])}
    />
  );
}

export function ValueFields({ parts }: { parts: PartValue[] }): VNode {
  if (parts.length === 1 && parts[0].place.track.type === 'boolean') {
    const [{ value }] = parts;
    return (
      <Check label="On" value={value === undefined ? value : value === 1} set={(isOn) => setValues(parts, [+isOn])} />
    );
  }
  const strings = parts[0]?.place.track.strings;
  if (parts.length === 1 && strings) {
    const options = strings.map((text, index) => [`${index}`, text] as const);
    return (
      <Choice
        label="Value"
        options={options}
        value={parts[0].value?.toString()}
        set={(index) => setValues(parts, [+index])}
      />
    );
  }
  const rgb = parts.filter(({ place, part }) => place.track.colorSpace === 'srgb' && partName(place, part) !== 'a');
  return (
    <>
      {rgb.length === 3 && (
        <ColorField label="Colour" value={rgb.map(({ value = 0 }) => value)} set={(values) => setValues(rgb, values)} />
      )}
      {parts.map((each) => {
        const { place, part, value } = each;
        if (each.axis !== undefined) return <AngleField key={each.axis} {...each} />;
        const name = partName(place, part);
        const naming =
          name === 'value' ? { label: 'Value' } : { label: `Value ${name}`, short: name, color: colorOf(place, part) };
        const unit = place.track.type === 'euler' ? '°' : undefined;
        return (
          <NumberField key={name} {...naming} unit={unit} value={value} set={(typed) => setValues([each], [typed])} />
        );
      })}
    </>
  );
}
