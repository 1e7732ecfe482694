import * as before from '@tweenjs/tween.js';
import * as after from 'tweenlane/tween.js';
import { chooseCount } from '../shared/controls.js';
import { everyFrame, meter } from '../shared/frames.js';
import { drawBoth, onRing } from './scene.js';

const count = chooseCount([2_000, 10_000, 20_000, 50_000], 20_000);

// An ordinary tween.js app. It doesn't know which core it has.
function createApp({ Easing, Group, Tween }) {
  const group = new Group();
  const dots = Array.from({ length: count }, (_, i) => {
    const dot = onRing(i, count, 0);
    new Tween(dot, group)
      .to(onRing(i, count, 1), 1800)
      .easing(Easing.Cubic.InOut)
      .repeat(Infinity)
      .start((i / count) * -1800);
    return dot;
  });
  return { group, dots };
}

const left = createApp(before);
const right = createApp(after);
const timeLeft = meter('#before', 'tween.js');
const timeRight = meter('#after', 'tweenlane');

let time = 0;
everyFrame((ms) => {
  time += ms;
  timeLeft(() => left.group.update(time));
  timeRight(() => right.group.update(time));
  drawBoth(left.dots, right.dots);
});
