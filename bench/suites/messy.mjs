import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';
import { shapes } from '../targets/mixed.mjs';

const LEAP_FRAMES = 600;

const shapeOf = (i) => shapes[Math.floor(scatter(i, 1) * shapes.length)];
const targetOf = (i) => shapeOf(i).make(scatter(i, 2) * 100);
const goalOf = (i) => shapeOf(i).values(scatter(i, 3) * 100);
const durationOf = (i) => 300 + Math.floor(scatter(i, 4) * 1200);

function messyScene({ eases, add, update, wasmBytes }, count) {
  const targets = Array.from({ length: count }, (_, i) => targetOf(i));
  let frames = 0;
  let changes = 0;
  const looping = { loop: true, onChange: undefined };
  const watched = { loop: true, onChange: () => void changes++ };
  const frame = () => {
    frames++;
    update(FRAME_MS);
  };
  return {
    wasmBytes,
    frame,
    create() {
      for (let i = 0; i < count; i++) {
        add(targets[i], goalOf(i), durationOf(i), eases[easeOf(i)], i % 10 === 0 ? watched : looping);
      }
    },
    // Without this leap, a slow library's few frames would be over before any tween had looped.
    prepare() {
      frames += LEAP_FRAMES;
      update(LEAP_FRAMES * FRAME_MS);
    },
    check() {
      // Exactly on a loop's edge, some libraries show the end and others the start. An odd frame is on none.
      if (frames % 2 === 0) frame();
      targets.forEach((target, i) => {
        expectTweened(i, target, targetOf(i), goalOf(i), ((frames * FRAME_MS) % durationOf(i)) / durationOf(i));
      });
      expectNear('the number of onChange calls', changes, (frames - LEAP_FRAMES + 1) * Math.ceil(count / 10));
    },
  };
}

export default {
  description:
    'Plain objects and five classes (one with an accessor), seven key sets, shuffled, in loops of 0.3 to 1.5 s, with `onChange` on a ' +
    'tenth. Ratios are to the fastest peer.',
  counts: [100, 10_000, 100_000],
  columns: sceneColumns('tween', PEERS),
  contenders: libraryContenders((driver, job) => measureScene(messyScene(driver, job.count), job)),
};
