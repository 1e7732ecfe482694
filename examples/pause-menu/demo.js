import { AnimationCurve, Engine, registerPlugin, Tween } from 'tweenlane';
import { CSSPlugin, prefersReducedMotion } from 'tweenlane/dom';
import { $ } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { startGame } from './game.js';

registerPlugin(CSSPlugin);
const engine = new Engine();

// Time across, distance up: a drop, and a little rebound.
const curve = new AnimationCurve([
  { time: 0, value: 0 },
  { time: 0.45, value: 1.14 },
  { time: 0.75, value: 0.95 },
  { time: 1, value: 1 },
]);

let isOpen = false;
const panel = Tween.get($('#menu'), {
  engine,
  paused: true,
  ignoreTimeScale: true, // It must move while the game is frozen.
}).to({ y: '145%' }, 500, curve);

function toggle() {
  isOpen = !isOpen;
  engine.timeScale = isOpen ? 0 : 1;
  panel.timeScale = isOpen ? 1 : 2; // It leaves faster than it comes.
  if (isOpen) panel.play();
  else panel.playReverse();
  if (prefersReducedMotion()) panel.complete();

  if ($('#menu').contains(document.activeElement)) $('#toggle').focus();
  $('#menu').inert = !isOpen;
  $('#toggle').ariaExpanded = isOpen;
}

$('#toggle').onclick = $('#resume').onclick = toggle;
addEventListener('keydown', ({ key, repeat }) => {
  if (key === 'Escape' && !repeat) toggle();
});

const draw = startGame(engine);
if (prefersReducedMotion()) toggle();
everyFrame((ms) => {
  engine.update(ms);
  draw(curve, panel.progress);
});
