import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { model } from '../files/current-file';
import { showNumber } from '../model/numbers';
import { valuesAt } from '../model/sampling';
import { firedEvents } from '../preview/player';
import { frameActor, isModelLoading, modelScene, noteAimedByUser, stageProblem, startStage } from '../preview/scene';
import { colorOf } from '../sheet/colors';
import { activePlaces, clip } from '../state/store';
import { playhead } from '../state/view';

const MOST_READINGS = 4;

function Readings(): VNode {
  const time = Math.min(playhead.value, clip.value.duration);
  const tracks = [...new Set(activePlaces.value.map(({ track }) => track))].slice(0, MOST_READINGS);
  return (
    <dl class="readings" aria-label="Values at the playhead">
      {tracks.map((track) => (
        <div key={track.id}>
          <dt>{track.path}</dt>
          <dd>
            {track.curves
              .slice(0, 4)
              .flatMap((curve) =>
                Array.from(valuesAt({ track, curve }, time).subarray(0, 4), (value, part) => (
                  <span style={{ color: colorOf({ track, curve }, part) }}>{showNumber(+value.toFixed(3))} </span>
                )),
              )}
          </dd>
        </div>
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
        onPointerDown={noteAimedByUser}
        onWheel={noteAimedByUser}
      />
      {stageProblem.value && <div class="empty">{stageProblem.value}</div>}
      <div class="corner">
        <span class="actor">
          {isModelLoading.value ? 'Loading the model…' : modelScene.value ? model.value?.name : 'Stand-ins'}
        </span>
        <Button icon="fit" label="Aim the camera at the motion" run={frameActor} />
      </div>
      <Readings />
      <FiredEvents />
    </section>
  );
}
