import type { VNode } from 'preact';
import { isDiscrete, type EulerOrder, type Interpolation } from '../../clips/clip-data';
import { Button } from '../controls/button';
import { Choice, common, TextField } from '../controls/fields';
import { Section } from '../controls/section';
import type { EditTrack } from '../model/document';
import { hasEases, setInterpolation } from '../model/tangents';
import { partName, renameTrack } from '../model/tracks';
import { copyCurve, lineToCopy, removeTracks } from '../state/commands';
import { count, say } from '../state/notices';
import { activeCurves, activePlaces, clip, edit } from '../state/store';

const INTERPOLATIONS: [Interpolation, string][] = [
  ['linear', 'Linear, with eases'],
  ['cubic', 'Cubic, with tangents'],
  ['step', 'Steps'],
];
const ORDERS: EulerOrder[] = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];

function switchKeys(kind: Interpolation): void {
  const curves = activePlaces.value.map(({ curve }) => curve).filter(({ interpolation }) => interpolation !== kind);
  edit('Set interpolation', setInterpolation(clip.value, activeCurves.value, kind));
  if (curves.some(({ interpolation }) => interpolation === 'cubic')) say('Dropped the tangents.');
  else if (curves.some(hasEases))
    say(kind === 'cubic' ? 'Turned the eases into tangents, with more keys where needed.' : 'Dropped the eases.');
  else if (kind === 'cubic') say('Gave the keys smooth tangents.');
}

function TrackFields({ track }: { track: EditTrack }): VNode {
  function change(fields: Partial<EditTrack>): void {
    const tracks = clip.value.tracks.map((each) => (each.id === track.id ? { ...each, ...fields } : each));
    edit('Change track', { ...clip.value, tracks });
  }
  return (
    <>
      <TextField
        label="Path"
        value={track.path}
        set={(path) => edit('Rename track', renameTrack(clip.value, track, path))}
      />
      {track.type === 'euler' && (
        <Choice label="Order" options={ORDERS} value={track.order ?? 'XYZ'} set={(order) => change({ order })} />
      )}
      {track.type === 'color' && (
        <Choice
          label="Space"
          options={['srgb', 'linear']}
          value={track.colorSpace ?? 'srgb'}
          set={(colorSpace) => change({ colorSpace })}
        />
      )}
    </>
  );
}

function CopyButtons(): VNode | null {
  const line = lineToCopy();
  if (!line) return null;
  const name = partName(line, line.part);
  return (
    <>
      <h3>Copy the {name === 'value' ? '' : name} curve as</h3>
      <div class="buttons">
        <Button icon="copy" text="AnimationCurve" label="Copy as AnimationCurve" run={() => copyCurve(line, 'code')} />
        <Button icon="copy" text="CSS linear()" label="Copy as CSS linear()" run={() => copyCurve(line, 'css')} />
      </div>
    </>
  );
}

export function TrackSection(): VNode {
  const places = activePlaces.value;
  const tracks = [...new Set(places.map(({ track }) => track))];
  const kinds = places.filter(({ track }) => !isDiscrete(track.type)).map(({ curve }) => curve.interpolation);
  return (
    <Section
      title={tracks.length > 1 ? count(tracks.length, 'track') : `${tracks[0].type} track`}
      tools={<Button icon="trash" label="Remove track" keys="Shift+Delete" run={() => removeTracks(places)} />}
    >
      {tracks.length === 1 && <TrackFields key={tracks[0].id} track={tracks[0]} />}
      {kinds.length > 0 && <Choice label="Keys" options={INTERPOLATIONS} value={common(kinds)} set={switchKeys} />}
      <CopyButtons />
    </Section>
  );
}
