import { $ } from '../shared/controls.js';
import { setPlaying } from '../shared/frames.js';
import { floorAt, marker, robot } from './world.js';

const [WALK, RUN] = [1.5, 4];
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

const canvas = $('.stage canvas');
const held = new Set();
let isShiftDown = false;

canvas.addEventListener('keydown', (event) => {
  isShiftDown = event.shiftKey;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === 'Space') {
    event.preventDefault();
    if (!event.repeat) $('#wave').click();
  } else if (event.code in DIRECTIONS) {
    event.preventDefault();
    held.add(event.code);
    marker.visible = false;
    setPlaying(true);
  }
});
canvas.addEventListener('keyup', (event) => {
  isShiftDown = event.shiftKey;
  held.delete(event.code);
});
canvas.addEventListener('blur', () => held.clear());
canvas.focus({ preventScroll: true });

function aim({ offsetX, offsetY }) {
  marker.position.copy(floorAt(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight)).setY(0.02);
  marker.visible = true;
  setPlaying(true);
}

canvas.addEventListener('pointerdown', (event) => {
  if (event.button) return;
  canvas.setPointerCapture(event.pointerId);
  aim(event);
});
canvas.addEventListener('pointermove', (event) => canvas.hasPointerCapture(event.pointerId) && aim(event));

export function onWave(wave) {
  const start = () => {
    setPlaying(true);
    wave();
  };
  // A second finger makes no click, and a press must not take the keys from the stage.
  $('#wave').onpointerdown = (event) => {
    event.preventDefault();
    if (!event.button) start();
  };
  $('#wave').onclick = ({ detail }) => detail || start();
}

/** The speed that the player asks for, and the heading in radians, if any. A far goal is run to, and a near one walked. */
export function readSteering() {
  if (marker.visible) {
    const [x, z] = [marker.position.x - robot.position.x, marker.position.z - robot.position.z];
    const distance = Math.hypot(x, z);
    marker.visible = distance > 0.3;
    return { speed: Math.min(0.6 + distance * 1.2, RUN), heading: Math.atan2(x, z) };
  }
  const [x, z] = [0, 1].map((axis) => Math.sign([...held].reduce((sum, key) => sum + DIRECTIONS[key][axis], 0)));
  return x || z ? { speed: isShiftDown ? RUN : WALK, heading: Math.atan2(x, z) } : { speed: 0 };
}
