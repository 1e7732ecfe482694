import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { NumberField } from '../controls/fields';
import { keyChosen } from '../posing/key-node';
import { chosenNode } from '../posing/tools';
import * as commands from '../state/commands';
import { activePlaces } from '../state/store';
import {
  fps,
  frameAt,
  isLooping,
  isPlaying,
  mode,
  pauseOnFrame,
  playhead,
  seek,
  showMode,
  snaps,
  timeOfFrame,
  zoomTime,
} from '../state/view';

function Clock(): VNode {
  const time = playhead.value;
  const rule = { least: 0, most: 1e12 };
  return (
    <div class="group clock" onFocusIn={pauseOnFrame}>
      <NumberField label="Playhead" unit="ms" rule={rule} value={+time.toFixed(isPlaying.value ? 0 : 2)} set={seek} />
      <NumberField
        label="Playhead frame"
        unit="f"
        rule={rule}
        value={frameAt(time)}
        set={(at) => seek(timeOfFrame(at))}
      />
    </div>
  );
}

export function Toolbar(): VNode {
  const playing = isPlaying.value;
  return (
    <div class="toolbar">
      <div class="group">
        <Button icon="start" label="To the start" keys="Home" run={() => seek(0)} />
        <Button icon="keyBefore" label="To the key before" keys="," run={() => commands.stepToKey(-1)} />
        <Button
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          primary
          run={commands.togglePlay}
        />
        <Button icon="keyAfter" label="To the next key" keys="." run={() => commands.stepToKey(1)} />
        <Button
          icon="loop"
          label="Loop the preview"
          keys="L"
          pressed={isLooping.value}
          run={() => (isLooping.value = !isLooping.value)}
        />
      </div>
      <Clock />
      <div class="group">
        <Button
          icon="key"
          text="Key"
          label="Add key"
          keys="K"
          disabled={!activePlaces.value.length && chosenNode.value === null}
          run={keyChosen}
        />
        <Button icon="event" text="Event" label="Add event" keys="E" run={() => commands.addEvent()} />
      </div>
      <span class="gap" />
      <div class="group tabs">
        <Button icon="rows" text="Dope sheet" keys="C" pressed={mode.value === 'keys'} run={() => showMode('keys')} />
        <Button icon="curve" text="Curves" keys="C" pressed={mode.value === 'curves'} run={() => showMode('curves')} />
      </div>
      <div class="group rate">
        <Button
          icon="magnet"
          label="Snap to frames"
          keys="S"
          pressed={snaps.value}
          run={() => (snaps.value = !snaps.value)}
        />
        <NumberField
          label="Frames a second"
          unit="fps"
          rule={{ least: 1, most: 1000 }}
          value={fps.value}
          set={(rate) => (fps.value = rate)}
        />
      </div>
      <div class="group zoom">
        <Button icon="minus" label="Zoom out" keys="-" run={() => zoomTime(1.5)} />
        <Button icon="plus" label="Zoom in" keys="+" run={() => zoomTime(1 / 1.5)} />
        <Button icon="fit" label="Fit" keys="F" run={commands.fitChosen} />
      </div>
    </div>
  );
}
