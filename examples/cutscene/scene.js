import { CircleGeometry, Mesh, MeshBasicMaterial } from 'three';
import { $, element, fixed } from '../shared/controls.js';
import { COLORS } from '../shared/palette.js';
import { createRobotView, createTree } from '../shared/robot.js';

const view = createRobotView({ radius: 4.9, from: [0, 6.2, 12.2], toward: [0, 0.45, 0.3] });
export const { robot } = view;
robot.position.set(-2.4, 0, -2.8);
robot.rotation.y = Math.PI / 2;

const [, , MINT, SKY, VIOLET] = COLORS;
for (const tree of [
  [-3.9, -1.5, 1.2, MINT],
  [-4.1, 0, 0.8, SKY],
  [-1.2, -4.2, 1.3, VIOLET],
  [0.2, -4.3, 1, SKY],
  [2.2, -3.9, 1.4, MINT],
  [4.2, 0.9, 0.9, VIOLET],
  [3.3, 2.7, 0.7, MINT],
  [0.7, -1.1, 0.55, MINT],
])
  view.scene.add(createTree(...tree));

const slots = [];

/** A bar on the track under the stage. */
export function addSlot(name, at, duration) {
  const bar = $('#track').appendChild(element('span', {}, name));
  slots.push({ bar, at, duration, color: COLORS[slots.length % COLORS.length] });
  for (const slot of slots) {
    const percent = (ms) => `${(ms / (at + duration)) * 100}%`;
    Object.assign(slot.bar.style, { left: percent(slot.at), width: percent(slot.duration), background: slot.color });
  }
  return bar;
}

/** Marks the floor where seeking puts the robot, in the colour of each slot. */
export function dotPath(cutscene) {
  const geometry = new CircleGeometry(0.06, 16).rotateX(-Math.PI / 2);
  for (let time = 0; time < slots.at(-1).at + 300; time += 180) {
    cutscene.seek(time);
    const dot = new Mesh(geometry, new MeshBasicMaterial({ color: slots.findLast(({ at }) => at <= time).color }));
    dot.position.copy(robot.position).setY(0.015);
    view.scene.add(dot);
  }
  cutscene.seek(0);
}

export function render() {
  view.render();
  const { x, y, z } = robot.position;
  $('#readout').textContent = `x ${fixed(x, 2)} · y ${fixed(y, 2)} · z ${fixed(z, 2)}`;
}
