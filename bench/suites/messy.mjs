import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';

class Sprite {
  constructor(n) {
    this.texture = 'hero';
    this.x = n;
    this.y = n * 2;
    this.rotation = n / 100;
    this.alpha = n / 100;
  }
}

class Particle {
  constructor(n) {
    this.x = n;
    this.y = -n;
    this.z = n / 2;
    this.size = n / 10;
  }
}

class Label {
  constructor(n) {
    this.text = 'score';
    this.alpha = n / 100;
    this.y = n;
    this.x = n * 3;
  }
}

class Light {
  constructor(n) {
    this.r = n / 100;
    this.g = n / 200;
    this.b = n / 300;
    this.intensity = n;
    this.range = n * 2;
  }
}

class Fader {
  #volume;
  constructor(n) {
    this.#volume = n / 100;
  }
  get volume() {
    return this.#volume;
  }
  set volume(value) {
    this.#volume = value;
  }
}

/** How to make a target, and the values to tween it to, from a number between 0 and 100. */
const KINDS = [
  [(n) => new Sprite(n), (n) => ({ x: n, y: -n })],
  [(n) => new Sprite(n), (n) => ({ rotation: n / 16, alpha: n / 100 })],
  [(n) => new Particle(n), (n) => ({ x: n, y: n * 2, z: -n, size: n / 5 })],
  [(n) => new Particle(n), (n) => ({ x: n, y: -n })],
  [(n) => new Label(n), (n) => ({ alpha: n / 100 })],
  [(n) => new Label(n), (n) => ({ x: n, y: -n })],
  [(n) => new Light(n), (n) => ({ r: n / 300, g: n / 100, b: n / 200, intensity: n, range: n * 3 })],
  [(n) => new Fader(n), (n) => ({ volume: n / 100 })],
  [(n) => ({ width: n, height: n / 2 }), (n) => ({ width: n * 2, height: n })],
];

const LEAP_FRAMES = 600;

const kindOf = (i) => KINDS[Math.floor(scatter(i, 1) * KINDS.length)];
const targetOf = (i) => kindOf(i)[0](scatter(i, 2) * 100);
const goalOf = (i) => kindOf(i)[1](scatter(i, 3) * 100);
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
