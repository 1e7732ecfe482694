import { Ease, Engine, Tween } from 'tweenlane';
import { $ } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { drawEase, listEases, markChosen } from './scene.js';

const engine = new Engine();
const runner = { value: 0 };
let ease, tween;

// A name, or CSS text such as cubic-bezier(), steps() or linear().
function choose(text) {
  try {
    ease = Ease.parse(text);
    $('#problem').textContent = '';
  } catch (error) {
    $('#problem').textContent = error.message;
    return;
  }
  markChosen(text);

  tween?.kill();
  runner.value = 0;
  tween = Tween.get(runner, { engine, loop: true, loopDelay: 600 });
  tween.to({ value: 1 }, 1600, ease);
}

listEases((name) => choose(($('#text').value = name)));
$('#text').onchange = ({ target }) => choose(target.value);
choose($('#text').value);

everyFrame((ms) => {
  engine.update(ms);
  // An ease is a plain function, so the graph just calls it.
  drawEase(ease, tween.progress, runner.value);
});
