import { readFileSync } from 'node:fs';
import { bake, Batch, Ease, Tween } from 'tweenlane';
import { expect, test } from 'vitest';
import { installPackage, PROJECT } from '../package/installed-package';

test('with no DOM and no clock, an array, a batch, a seek and a bake give the same numbers in any order', () => {
  const times = [750, 0, 250, 1000, 500, 250];
  const expected = times.map((time) => 64 * (time / 1000) ** 3);
  const ball = { x: 0 };
  const tween = Tween.get(ball, { paused: true }).to({ x: 64 }, 1000, Ease.cubicIn);
  const batch = new Batch({ count: 1, duration: 1000, ease: Ease.cubicIn });
  batch.to[0] = 64;
  const eased = Ease.evaluate(
    Ease.cubicIn,
    Float64Array.from(times, (time) => time / 1000),
  );
  const baked = bake(tween, { fps: 4, targets: { ball } }).columns['ball.x'];
  expect([...eased].map((value) => 64 * value)).toEqual(expected);
  expect(times.map((time) => batch.evaluate(time)[0])).toEqual(expected);
  expect(times.map((time) => tween.seek(time).target.x)).toEqual(expected);
  expect(times.map((time) => baked[time / 250])).toEqual(expected);
});

test("the manual's bake, split over worker threads, joins into the whole", () => {
  const page = readFileSync(`${PROJECT}/docs/baking.md`, 'utf8');
  const sample = page.split(/```(?:js)?/).find((block) => block.includes('node:worker_threads'));
  const installed = installPackage();
  const { stdout, stderr } = installed.run('split.mjs', sample);
  installed.remove();
  expect({ stdout, stderr }).toEqual({ stdout: '3601 true\n', stderr: '' });
});
