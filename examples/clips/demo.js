import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { $, choice } from '../shared/controls.js';
import { everyFrame, setPlaying } from '../shared/frames.js';
import { createSet } from '../shared/robot.js';
import dance from './dance.json';
import hop from './hop.json';
import idle from './idle.json';
import { offer, onFile } from './files.js';
import { showKeys, showTime } from './keys.js';

const view = { radius: 2, from: [-2, 2.8, 7], toward: [0, 1.2, 0] };
const { robot, render } = createSet(view);
const engine = new Engine();
const say = (text) => ($('#readout').textContent = text);

// Files in the format that the editor saves.
const clips = [dance, hop, idle].map((json) => AnimationClip.fromJSON(json));
const component = new AnimationComponent(robot, {
  engine,
  clips,
  onEvent: (event, { clip }) => say(`${clip.name} · event "${event.name}"`),
  onMissing: (paths) =>
    ($('#problem').textContent = `The robot has no ${paths.join(', ')}`),
});

function play(name, fade = 350) {
  const { clip } = component.play(name, { fade, loop: true });
  say(clip.name);
  showKeys(clip);
  offer(clip);
}

const picker = choice('#clip', [...component.clips.keys()], (name) =>
  play(name),
);
play(picker.value, 0);

onFile((text, source) => {
  const name = `file ${component.clips.size}`;
  component.add(AnimationClip.fromJSON(text, { source }), name);
  play(name);
  picker.value = null;
  setPlaying(true);
});

everyFrame((ms) => {
  engine.update(ms);
  showTime(component.current);
  render();
});
