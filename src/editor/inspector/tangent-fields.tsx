import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { common, NumberField } from '../controls/fields';
import { handleOf, isChosen, type HandleField, type Key } from '../model/document';
import { mapShownKeys, showsDegrees } from '../model/lines';
import { shapeTangents, withHandles, type TangentShape } from '../model/tangents';
import { checkSharedKeys } from '../state/chosen';
import { chosenKeys, clip, edit, selection } from '../state/store';

const SHAPES: Record<string, TangentShape> = { Smooth: 'smooth', Flat: 'flat', Straight: 'straight', Hold: 'hold' };
const FIELDS: Record<string, HandleField> = {
  'In slope': 'inTangents',
  'Out slope': 'outTangents',
  'In weight': 'inWeights',
  'Out weight': 'outWeights',
};

const partsOf = (key: Key): number[] => [...key.values.keys()].filter((part) => isChosen(selection.value, key, part));

function setHandle(field: HandleField, number: number): void {
  if (field.endsWith('Weights') || number === Infinity) checkSharedKeys();
  const edited = mapShownKeys(clip.value, selection.value, (key, _, { curve }) =>
    curve.interpolation === 'cubic'
      ? partsOf(key).reduce((each, part) => withHandles(each, part, { [field]: number }), key)
      : key,
  );
  edit('Set tangent', edited);
}

function setShape(shape: TangentShape): void {
  checkSharedKeys();
  edit('Shape tangents', shapeTangents(clip.value, selection.value, shape));
}

export function TangentFields(): VNode | null {
  const keys = chosenKeys.value.filter(({ curve }) => curve.interpolation === 'cubic').map(({ key }) => key);
  if (!keys.length) return null;
  const slopeUnit = chosenKeys.value.every(({ track }) => showsDegrees(track)) ? '°/s' : '/s';
  return (
    <>
      <h3>Tangents</h3>
      <div class="buttons">
        {Object.entries(SHAPES).map(([text, shape]) => (
          <Button key={text} text={text} run={() => setShape(shape)} />
        ))}
      </div>
      {Object.entries(FIELDS).map(([label, field]) => {
        // A file has slopes per millisecond, which are awkward to read.
        const isSlope = field.endsWith('Tangents');
        const scale = isSlope ? 1000 : 1;
        return (
          <NumberField
            key={field}
            label={label}
            unit={isSlope ? slopeUnit : undefined}
            rule={isSlope ? { allowsInfinity: true } : { least: 0, most: 1 }}
            value={common(keys.flatMap((key) => partsOf(key).map((part) => handleOf(key, field, part) * scale)))}
            set={(number) => setHandle(field, number / scale)}
          />
        );
      })}
    </>
  );
}
