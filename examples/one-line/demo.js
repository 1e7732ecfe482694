import { doColor, doFade, doMove, doRotate, doScale } from 'tweenlane';
import { Ease, TweenGroup } from 'tweenlane';
import { prefersReducedMotion } from 'tweenlane/dom';
import { $, buttons } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { body, log, render, reset, robot } from './scene.js';

const andBack = { loop: 1, loopMode: 'yoyo', ease: Ease.cubicInOut };

const moves = {
  doMove: () => doMove(robot, { x: 1.2, y: 0.5 }, 900, andBack),
  doRotate: () => doRotate(robot, { y: Math.PI * 2 }, 900, andBack),
  doScale: () => doScale(robot, 1.25, 900, andBack),
  doColor: () => doColor(body, '#55b4ff', 900, andBack),
  doFade: () => doFade(robot, 0.6, 900, andBack),
};

let current;
async function run(...names) {
  current?.kill();
  reset();
  const tweens = names.map((name) => moves[name]());
  const [loop, autoKill] = [$('#loop').checked, $('#auto-kill').checked];
  current = new TweenGroup(tweens, { loop, loopDelay: 700, autoKill });

  for (const event of ['start', 'loop', 'pause', 'complete', 'kill']) {
    current.on(event, () => log(event));
  }
  // A script waits for the end before it goes on.
  log(`finished: ${await current.finished}`);
}

const runAll = () => run(...Object.keys(moves));
$('#all').onclick = $('#loop').onchange = $('#auto-kill').onchange = runAll;
buttons('#moves', Object.keys(moves), run);

// The states in which each control has something to do.
const controls = {
  pause: ['playing'],
  play: ['paused'],
  restart: ['playing', 'paused', 'finished'],
  complete: ['playing', 'paused'],
  kill: ['playing', 'paused', 'finished'],
};
buttons('#transport', Object.keys(controls), (name) => current[name]());

runAll();
if (prefersReducedMotion()) current.pause();
everyFrame(() => {
  for (const button of $('#transport').children) {
    button.disabled = !controls[button.textContent].includes(current.state);
  }
  render();
});
