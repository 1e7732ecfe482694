import { $, element } from '../shared/controls.js';
import { COLORS } from '../shared/palette.js';
import { createRobotView } from '../shared/robot.js';

export const { robot, render } = createRobotView({ radius: 2.4, from: [2.2, 3, 7.8], toward: [0, 1.3, 0] });
export const body = robot.getObjectByName('Body');

/** Puts the robot back as it was made, wherever a killed move left it. */
export function reset() {
  robot.position.setScalar(0);
  robot.rotation.y = 0;
  robot.scale.setScalar(1);
  robot.traverse(({ material }) => material?.setValues({ opacity: 1 }));
  body.material.color.set(COLORS[0]);
}

/** Shows the latest few lines. */
export function log(line) {
  $('#log').replaceChildren(...[...$('#log').children].slice(-3), element('li', {}, line));
}
