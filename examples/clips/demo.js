import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { importClips } from 'tweenlane/import';
import { $, choice } from '../shared/controls.js';
import { everyFrame, setPlaying } from '../shared/frames.js';
import { createRobotView } from '../shared/robot.js';
import dance from './dance.json';
import hop from './hop.json';
import idle from './idle.json';
import { linkToEditor } from './editor-link.js';
import { onFile } from './file-input.js';
import { showKeys, showTime } from './keys.js';

const view = { radius: 2, from: [-2, 2.8, 7], toward: [0, 1.2, 0] };
const { robot, render } = createRobotView(view);
const engine = new Engine();
const say = (text) => ($('#readout').textContent = text);

// Files in the format that the editor saves.
const clips = [dance, hop, idle].map((json) => AnimationClip.fromJSON(json));
const component = new AnimationComponent(robot, {
  engine,
  clips,
  onEvent(event, { clip }) {
    // A clip that is fading out still fires its events.
    if (clip !== component.current.clip) return;
    say(`${clip.name} · event "${event.name}"`);
  },
  onMissing: (paths) =>
    ($('#problem').textContent = `The robot has no ${paths.join(', ')}`),
});

function play(name, fade) {
  const { clip } = component.play(name, { fade, loop: true });
  say(clip.name);
  showKeys(clip);
  linkToEditor(clips, clip);
}

function choose(name) {
  picker.value = name;
  play(name, 350);
  setPlaying(true);
}

const picker = choice('#clip', [...component.clips.keys()], choose);
play(picker.value, 0);

// A file holds one clip or several. Each needs a name of its own.
onFile(async (bytes, source) => {
  const names = (await importClips(bytes, { source })).map((clip) => {
    const name = `${clip.name} (${component.clips.size + 1})`;
    component.add(clip, name);
    picker.add(name);
    return name;
  });
  if (!names.length) throw new Error(`${source} holds no clips`);
  choose(names[0]);
});

everyFrame((ms) => {
  engine.update(ms);
  showTime(component.current);
  render();
});
