// Uses dist/ as it was last built.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../scripts/chromium.mjs';
import { runScriptPage } from '../../package/script-page';

const [easel, original, ours] = [
  'node_modules/easeljs/lib/easeljs.js',
  'node_modules/tweenjs/lib/tweenjs.js',
  'dist/tweenlane-createjs.min.js',
].map((path) => readFileSync(path, 'utf8'));

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const run = (scripts, program) =>
  runScriptPage(browser, "script-src 'self' 'wasm-unsafe-eval'", [...scripts, `result = (${program})(createjs)`]);

function slide({ Stage, Shape, Ticker, Tween, Ease, Event, EventDispatcher }) {
  const stage = new Stage(document.createElement('canvas'));
  const box = stage.addChild(new Shape());
  box.graphics.beginFill('#f00').drawRect(0, 0, 10, 10);
  Ticker.timingMode = Ticker.RAF;
  Ticker.addEventListener('tick', stage);
  const tween = Tween.get(box).to({ x: 100 }, 150, Ease.quadOut);
  const redAt = (x) => stage.canvas.getContext('2d').getImageData(x, 5, 1, 1).data[0];
  return new Promise((resolve) =>
    tween.on('complete', (event) => {
      const kinds = [Ticker === globalThis.easelTicker, event instanceof Event, tween instanceof EventDispatcher];
      Ticker.on('tick', () => resolve([redAt(5), redAt(105), ...kinds]));
    }),
  );
}

/** Written the way that Adobe Animate exports. */
function movie({ Stage, Shape, MovieClip, Tween, Ease, MotionGuidePlugin }) {
  MotionGuidePlugin.install();
  const log = [];
  const [a, b, c] = [new Shape(), new Shape(), new Shape()];
  const inner = new MovieClip('synched', 0, true, {});
  inner.timeline.addTween(Tween.get(c).to({ y: 50 }, 9, Ease.get(-0.4)).wait(1));
  const clip = new MovieClip(undefined, 0, true, { again: 4 });
  const frameScript = () => log.push('script') < 40 && clip.gotoAndPlay('again');
  clip.timeline.addTween(Tween.get(clip).wait(19).call(frameScript).wait(1));
  clip.timeline.addTween(
    Tween.get({})
      .to({ state: [{ t: a }] })
      .to({ state: [{ t: b, p: { x: 3 } }] }, 8)
      .wait(12),
  );
  const guide = { path: [0, 0, 40, 90, 100, 10], orient: 'auto' };
  clip.timeline.addTween(
    Tween.get(inner).to({ guide, startPosition: 3 }, 12, Ease.get(1)).to({ _off: true }, 2).wait(3, true).wait(3),
  );
  const stage = new Stage(document.createElement('canvas'));
  stage.addChild(clip);
  for (let frame = 0; frame < 70; frame++) {
    stage.update();
    const numbers = [inner.x, inner.y, inner.rotation, c.y, b.x].map((value) => Math.round(value * 1e6));
    log.push(
      `${[clip.currentFrame, clip.currentLabel, inner.currentFrame, numbers, clip.children.map(({ id }) => id)]}`,
    );
  }
  return log;
}

test.each(['after', 'before'])("loaded %s EaselJS, it moves a shape on a stage by the page's Ticker", async (order) => {
  const scripts = [easel, 'easelTicker = createjs.Ticker'];
  const { result, errors } = await run(order === 'after' ? [...scripts, ours] : [ours, ...scripts], slide);
  expect(errors).toEqual([]);
  expect(result.slice(0, 3)).toEqual([0, 255, true]);
  // EaselJS replaces the event classes of whatever was loaded before it.
  if (order === 'after') expect(result.slice(3)).toEqual([true, true]);
});

test('a MovieClip plays frame for frame as on the original', async () => {
  const expected = await run([easel, original], movie);
  expect(expected.result).toContain('script');
  expect(await run([easel, ours], movie)).toEqual({ result: expected.result, errors: [] });
});

/** A plugin written to the protocol, as a page would load it after TweenJS: `x` snaps to a grid, and `y` follows it. */
function snapPlugin({ Tween }) {
  Tween._installPlugin({
    ID: 'Snap',
    init: (tween, prop) => void (prop === 'x' && tween._addPlugin(Tween._plugins[0])),
    step: (tween, step) => tween._injectProp('y', step.props.x / 2),
    change: (_tween, _step, prop, value) => (prop === 'x' ? Math.round(value / 10) * 10 : undefined),
  });
  const target = { x: 0, y: 0 };
  Tween.get(target, { paused: true }).to({ x: 100 }, 100).setPosition(38);
  return target;
}

test("a page's own plugin runs, also when the script replaces a TweenJS that was loaded first", async () => {
  expect(await run([easel, original, ours], snapPlugin)).toEqual({ result: { x: 40, y: 19 }, errors: [] });
});
