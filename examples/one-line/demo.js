import { doColor, doFade, doMove, doRotate, doScale } from 'tweenlane';
import { Ease, TweenGroup } from 'tweenlane';
import { prefersReducedMotion } from 'tweenlane/dom';
import { $, buttons } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { createSet } from '../shared/robot.js';

const view = { radius: 2.4, from: [2.4, 3, 7.4], toward: [0, 1.4, 0] };
const { robot, render } = createSet(view);
const body = robot.getObjectByName('Body');
const andBack = { loop: 1, loopMode: 'yoyo', ease: Ease.cubicInOut };

const moves = {
  doMove: () => doMove(robot, { x: 1.2, y: 0.7 }, 900, andBack),
  doRotate: () => doRotate(robot, { y: Math.PI * 2 }, 900, andBack),
  doScale: () => doScale(robot, 1.25, 900, andBack),
  doColor: () => doColor(body, '#55b4ff', 900, andBack),
  doFade: () => doFade(robot, 0.4, 900, andBack),
};

function reset() {
  robot.position.setScalar(0);
  robot.rotation.y = 0;
  robot.scale.setScalar(1);
  body.material.color.set('#ff6a4d');
  doFade(robot, 1, 0).complete();
}

let current;
const say = (text) => ($('#readout').textContent = text);

async function run(...names) {
  current?.kill();
  reset();
  current = new TweenGroup(names.map((name) => moves[name]()));
  for (const event of ['start', 'pause', 'complete', 'kill']) {
    current.on(event, () => say(`on('${event}')`));
  }
  // A script waits for the end before it goes on.
  if (await current.finished) say(`awaited ${names.join(', ')}`);
}

buttons('#moves', Object.keys(moves), run);
$('#all').onclick = () => run(...Object.keys(moves));
buttons(
  '#transport',
  ['pause', 'play', 'restart', 'complete', 'kill'],
  (control) => current?.[control](),
);

if (!prefersReducedMotion()) $('#all').click();
everyFrame(render);
