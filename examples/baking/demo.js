import { bake, Ease, Tween, TweenGroup } from 'tweenlane';
import { slider } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { drawFrames, offerCsv } from './scene.js';

const ball = { x: 70, y: 80, radius: 16 };
const toss = new TweenGroup(
  [
    Tween.get(ball).to({ x: 720, radius: 34 }, 2500),
    Tween.get(ball).to({ y: 400 }, 2500, Ease.bounceOut),
  ],
  { paused: true },
);

let frames;
function rebake(fps) {
  // { times, columns: { 'ball.x': Float64Array, 'ball.y': … } }
  frames = bake(toss, { fps, targets: { ball } });
  offerCsv(frames);
}
const rate = slider('#fps', String, rebake);
rebake(rate.value);

// Playing is now only looking up a row.
let time = 1300; // Part-way, so that a paused page shows something.
everyFrame((ms) => {
  time = (time + ms) % toss.duration;
  drawFrames(frames, Math.floor((time * rate.value) / 1000));
});
