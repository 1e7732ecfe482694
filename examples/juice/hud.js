import { animate, punch, registerPlugin } from 'tweenlane';
import { CSSPlugin, prefersReducedMotion } from 'tweenlane/dom';
import { $, element } from '../shared/controls.js';
import { placeAt, placeOfNearestSlime, placeToward } from './level.js';

const QUARTER_TURNS = { ArrowRight: 0, ArrowDown: 1, ArrowLeft: 2, ArrowUp: 3 };

let score;

export function addPoint() {
  $('#score b').textContent = ++score;
  punch($('#score b'), { scale: 0.5 }, 400);
}

/** Wires the page's input to `game`, and builds the first level. */
export function connectControls(engine, game) {
  registerPlugin(CSSPlugin);
  const letters = [...'Paused'].map((letter) => element('span', {}, letter));
  $('#banner').append(...letters);
  const wave = animate(letters, [{ y: -12 }, { y: 0 }], {
    engine,
    duration: 700,
    stagger: 90,
    ease: 'sineInOut',
    loop: true,
    paused: true,
  });

  function setPaused(isOn) {
    game.pause(isOn);
    $('#banner').hidden = !isOn;
    $('#pause').textContent = isOn ? 'Play' : 'Pause';
    if (isOn && !prefersReducedMotion()) wave.restart();
    else wave.pause();
  }

  function rebuild() {
    game.rebuild();
    $('#score b').textContent = score = 0;
    setPaused(false);
  }

  $('#pause').onclick = () => setPaused($('#banner').hidden);
  $('#rebuild').onclick = rebuild;
  $('#slow').onclick = ({ target }) => {
    target.ariaPressed = target.ariaPressed !== 'true';
    game.slow(target.ariaPressed === 'true');
  };

  const canvas = $('.stage canvas');
  canvas.onpointerdown = ({ offsetX, offsetY }) =>
    game.dash(placeAt(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight));
  canvas.onkeydown = (event) => {
    const turns = QUARTER_TURNS[event.key];
    if (event.altKey || event.metaKey || (turns === undefined && event.key !== ' ')) return;
    event.preventDefault();
    game.dash(turns === undefined ? placeOfNearestSlime() : placeToward((turns * Math.PI) / 2));
  };

  rebuild();
  if (prefersReducedMotion()) {
    // Past the slimes' entrance, so that the still picture has them in it.
    engine.update(1000);
    setPaused(true);
  }
}

export function showCount(count) {
  $('#readout b').textContent = count;
}
