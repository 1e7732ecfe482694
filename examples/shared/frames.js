import { prefersReducedMotion } from 'tweenlane/dom';
import { $, element } from './controls.js';

let isPlaying = true;

export function setPlaying(value) {
  isPlaying = value;
  $('#play').textContent = value ? 'Pause' : 'Play';
}

/**
 * Calls `step(deltaMs)` in every frame. If the page has a #play button, time stands still while that is off, as it is
 * at first for visitors who ask for less motion.
 */
export function everyFrame(step) {
  if ($('#play')) {
    setPlaying(!prefersReducedMotion());
    $('#play').onclick = () => setPlaying(!isPlaying);
  }
  let last;
  requestAnimationFrame(function frame(now) {
    step(isPlaying ? Math.min(now - (last ?? now), 250) : 0);
    last = now;
    requestAnimationFrame(frame);
  });
}

/** Returns a function that times the work it is given, and shows the mean of each half second in an element. */
export function meter(selector, label) {
  const figure = element('b', {}, '…');
  $(selector).append(`${label} `, figure);
  let [total, frames, shownAt] = [0, 0, performance.now()];
  // The first frames also start the tweens and compile the code.
  let warmUpFrames = 3;
  return (work) => {
    const start = performance.now();
    work();
    if (!isPlaying || warmUpFrames-- > 0) return;
    total += performance.now() - start;
    frames++;
    if (start - shownAt < 500) return;
    figure.textContent = `${(total / frames).toFixed(2)} ms`;
    [total, frames, shownAt] = [0, 0, start];
  };
}
