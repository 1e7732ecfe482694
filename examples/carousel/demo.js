import { Ease, inertia, shortestAngle, Tween } from 'tweenlane';
import { prefersReducedMotion } from 'tweenlane/dom';
import { $ } from '../shared/controls.js';
import { createCards, onDrag, place, showNumber } from './cards.js';

const [COUNT, WIDTH, GAP] = [14, 17, 1.5]; // in % of the stage
const STEP = (2 * Math.PI) / COUNT;
const RADIUS = (COUNT * (WIDTH + GAP)) / (2 * Math.PI);
const cards = createCards(COUNT);
const inFront = (angle) => ((Math.round(angle / STEP) % COUNT) + COUNT) % COUNT;

let angle = 0;
const ring = {
  get angle() {
    return angle;
  },
  set angle(value) {
    angle = value;
    cards.forEach((card, i) => {
      const x = Math.sin(i * STEP - angle) * RADIUS;
      place(card, x, 0.75 + 0.25 * Math.cos(i * STEP - angle));
    });
    showNumber(inFront(angle) + 1);
  },
};
ring.angle = -3 * STEP;

let goal = null;
function start(motion) {
  if (prefersReducedMotion()) motion.complete();
}

function turnTo(card) {
  goal = card;
  const to = { angle: shortestAngle(angle, card * STEP) };
  start(Tween.get(ring).to(to, 700, Ease.quartOut));
}

onDrag($('#ring'), {
  grab() {
    goal = null;
    Tween.removeTweens(ring);
  },
  move: (distance) => (ring.angle -= distance / RADIUS),
  release(speed) {
    const glide = { velocity: -speed / RADIUS, snap: STEP };
    start(inertia(ring, { angle: glide }));
  },
});

$('#number').oninput = ({ target }) => {
  if (target.validity.valid) turnTo(target.valueAsNumber - 1);
};
const turnBy = (step) => turnTo((goal ?? inFront(angle)) + step);
$('#previous').onclick = () => turnBy(-1);
$('#next').onclick = () => turnBy(1);
$('#ring').onkeydown = ({ key }) => {
  if (key === 'ArrowLeft') turnBy(-1);
  if (key === 'ArrowRight') turnBy(1);
};
turnTo(0);
