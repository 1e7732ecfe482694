import { shortestAngle } from 'tweenlane';
import { respectReducedMotion } from 'tweenlane/dom';
import { draggable } from 'tweenlane/drag';
import { $ } from '../shared/controls.js';
import { createCards, place } from './cards.js';
import { numberField } from './number-field.js';

const [COUNT, WIDTH, GAP] = [14, 17, 1.5]; // in % of the stage
const STEP = (2 * Math.PI) / COUNT;
const RADIUS = (COUNT * (WIDTH + GAP)) / (2 * Math.PI);
const cards = createCards(COUNT);
const field = numberField(COUNT, (number) => turnTo(number - 1));

const ring = { angle: -3 * STEP };
function draw() {
  cards.forEach((card, i) => {
    const angle = i * STEP - ring.angle;
    place(card, Math.sin(angle) * RADIUS, 0.75 + 0.25 * Math.cos(angle));
  });
  const front = Math.round(ring.angle / STEP) % COUNT;
  field.show(((front + COUNT) % COUNT) + 1);
}

respectReducedMotion();
const drag = draggable(ring, {
  handle: '#ring',
  keys: { x: 'angle' },
  unitsPerPixel: () => -100 / RADIUS / $('#ring').clientWidth,
  snap: STEP,
  keyboard: false, // A ring has no ends, so its keys are below.
  onDragStart: field.stopTyping,
  onChange: draw,
});

function turnTo(card) {
  drag.moveTo({ x: shortestAngle(ring.angle, card * STEP) });
}
function turnBy(count) {
  field.stopTyping();
  drag.moveTo({ x: drag.endX + count * STEP });
}

$('#previous').onclick = () => turnBy(-1);
$('#next').onclick = () => turnBy(1);
const KEYS = {
  ArrowLeft: () => turnBy(-1),
  ArrowRight: () => turnBy(1),
  Home: () => turnTo(0),
  End: () => turnTo(COUNT - 1),
};
$('#ring').onkeydown = (event) => {
  if (!KEYS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  field.stopTyping();
  KEYS[event.key]();
};

draw();
turnTo(0);
