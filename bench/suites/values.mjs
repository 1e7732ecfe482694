import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns } from '../harness/frames.mjs';

const MAX_FRAMES = 200_000;
const MS = 4 * MAX_FRAMES * FRAME_MS;

const numberPlugin = {
  name: 'number',
  handles: () => true,
  bind: ({ key, given }) => ({
    read: (target) => [[target[key]], [given]],
    write: (target, numbers) => void (target[key] = numbers[0]),
  }),
};

const to = (props, plugins) => (library, target, engine) =>
  library.Tween.get(target, { engine, plugins }).to(props, MS);
const point = () => ({ x: 0.5, y: 0.5 });
const tinted = () => ({ tint: 0 });
const colored = ({ Color }) => ({ color: new Color(0) });
const alongX = ({ x }) => x - 0.5;
const flashRed = ({ flash }, target, engine) => flash(target, 'red', 2 * MS, { engine });

/** Each has a target, a way to start it, and how far it has come from 0 to 1; or `null` if it goes to and fro. */
const kinds = {
  numbers: [point, to({ x: 1.5, y: 2 }), alongX],
  vector: [({ Vector3 }) => ({ at: new Vector3(0.5, 0.5, 0.5) }), to({ at: [1.5, 2, 3] }), ({ at }) => alongX(at)],
  quaternion: [
    ({ Quaternion }) => ({ turn: new Quaternion() }),
    to({ turn: [Math.sin(1), 0, 0, Math.cos(1)] }),
    ({ turn }) => Math.asin(turn.x),
  ],
  tint: [tinted, to({ tint: 'red' }), ({ tint }) => tint / 0xff0000],
  'three.js colour': [colored, to({ color: 'red' }), ({ color }) => color.r],
  'colour text': [() => ({ color: '#000' }), to({ color: 'red' }), ({ color }) => parseInt(color.slice(4)) / 255],
  'own plugin': [point, to({ x: 1.5 }, { x: numberPlugin }), alongX],
  'flash of a tint': [tinted, flashRed, ({ tint }) => tint / 0xff0000],
  'flash of a three.js colour': [colored, flashRed, ({ color }) => color.r],
  shake: [
    point,
    ({ shake }, target, engine) => shake(target, { x: 1, y: 1 }, 400, { engine, timeScale: 400 / MS }),
    null,
  ],
  punch: [point, ({ punch }, target, engine) => punch(target, { x: 1, y: 1 }, MS, { engine, swings: 1 }), null],
};

const contender =
  ([make, start, shareOf]) =>
  async (job) => {
    const [library, three] = [await import('tweenlane'), await import('three')];
    const engine = new library.Engine();
    const targets = Array.from({ length: job.count }, () => make(three));
    let time = 0;
    const advance = (ms) => {
      time += ms;
      engine.update(ms);
    };
    function check() {
      if (shareOf) return targets.forEach((target) => expectNear('a share', shareOf(target), time / MS, 0.002));
      if (!targets.every(({ x }) => x !== 0.5 && Math.abs(x - 0.5) <= 1)) throw new Error('a target is not swinging');
      advance(MS);
      for (const { x } of targets) expectNear('x', x, 0.5);
    }
    const create = () => targets.forEach((target) => start(library, target, engine));
    const scene = { maxFrames: MAX_FRAMES, wasmBytes: library.coreMemoryBytes, create, check };
    return measureScene({ ...scene, prepare: () => advance(MS / 4), frame: () => advance(FRAME_MS) }, job);
  };

export default {
  description: 'One kind of value, or one offset, on each of this many targets. Ratios are to two plain numbers.',
  counts: [10, 100_000],
  rounds: 1,
  columns: sceneColumns('target', ['numbers']),
  contenders: Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, contender(kind)])),
};
