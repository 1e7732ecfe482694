import { $ } from '../shared/controls.js';
import { drawDots } from '../shared/dots.js';

/** Where dot `i` stands after `steps` steps. A step is one petal, so that the loop has no seam. */
export function onRing(i, count, steps) {
  const angle = i * 2.39996323 + (steps * 2 * Math.PI) / 5;
  const radius = Math.sqrt(i / count) * (148 + 36 * Math.cos(angle * 5));
  return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
}

export function drawBoth(left, right) {
  drawDots($('.stage canvas'), left, right);
  const gap = left.reduce((most, { x, y }, i) => Math.max(most, Math.abs(x - right[i].x), Math.abs(y - right[i].y)), 0);
  $('#gap').textContent = `largest difference ${gap.toFixed(6)} px`;
}
