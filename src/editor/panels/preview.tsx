import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { anglesOf } from '../../clips/rotations';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { model } from '../files/current-file';
import { needsDegrees } from '../model/angles';
import { placesOf, type EditTrack } from '../model/document';
import { shownValuesAt } from '../model/lines';
import { showNumber } from '../model/numbers';
import { namesOf } from '../model/tracks';
import { NodeChoice, PoseTools } from '../posing/pose-tools';
import { labelOf } from '../posing/tools';
import { firedEvents } from '../preview/player';
import { frameActor, isModelLoading, modelScene, noteAimedByUser, stageProblem, startStage } from '../preview/scene';
import { colorOf } from '../sheet/colors';
import { activePlaces, clip } from '../state/store';
import { playhead } from '../state/view';

const MOST_READINGS = 4;

function shownNumbersAt(track: EditTrack, time: number): number[] {
  const numbers = placesOf([track]).flatMap((place) => shownValuesAt(place, time));
  return track.type === 'quaternion' && track.hasComponents ? anglesOf(numbers) : numbers;
}

function Reading({ track, time }: { track: EditTrack; time: number }): VNode {
  const { node, property } = namesOf(track);
  const unit = track.type === 'euler' || needsDegrees(track) ? '°' : '';
  return (
    <div>
      <dt>{node ? `${labelOf(node)}/${property}` : property}</dt>
      <dd>
        {shownNumbersAt(track, time)
          .slice(0, 4)
          .map((value, index) => {
            const [curve, part] = track.hasComponents ? [track.curves[index], 0] : [track.curves[0], index];
            return (
              <span key={index} style={{ color: colorOf({ track, curve }, part) }}>
                {track.strings?.[value] ?? showNumber(+value.toFixed(unit ? 1 : 3)) + unit}{' '}
              </span>
            );
          })}
      </dd>
    </div>
  );
}

function Readings(): VNode {
  const time = Math.min(playhead.value, clip.value.duration);
  const tracks = [...new Set(activePlaces.value.map(({ track }) => track))].slice(0, MOST_READINGS);
  return (
    <dl class="readings" aria-label="Values at the playhead">
      {tracks.map((track) => (
        <Reading key={track.id} track={track} time={time} />
      ))}
    </dl>
  );
}

function FiredEvents(): VNode {
  const forget = (serial: number): unknown =>
    (firedEvents.value = firedEvents.value.filter((event) => event.serial !== serial));
  return (
    <div class="fired">
      {firedEvents.value.map(({ serial, name }) => (
        <span key={serial} onAnimationEnd={() => forget(serial)}>
          <Icon name="event" />
          {name}
        </span>
      ))}
    </div>
  );
}

export function Preview(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void startStage(canvas.current!), []);
  return (
    <section class="preview" aria-label="Preview">
      <canvas
        ref={canvas}
        style={{ opacity: isModelLoading.value ? 0 : 1 }}
        onPointerUp={noteAimedByUser}
        onWheel={noteAimedByUser}
      />
      {stageProblem.value && <div class="empty">{stageProblem.value}</div>}
      <div class="corner">
        <span class="actor">
          {isModelLoading.value ? 'Loading the model…' : modelScene.value ? model.value?.name : 'Stand-ins'}
        </span>
        {!stageProblem.value && <NodeChoice />}
        <Button icon="fit" label="Aim the camera at the motion" run={frameActor} />
      </div>
      {!stageProblem.value && <PoseTools />}
      <Readings />
      <FiredEvents />
    </section>
  );
}
