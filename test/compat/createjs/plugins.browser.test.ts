import { ColorPlugin, CSSPlugin, DotPlugin, RelativePlugin, RotationPlugin, Tween } from 'tweenlane/createjs';
import { beforeEach, expect, test } from 'vitest';

beforeEach(() => void (Tween._plugins = null));

/** The target after `position` ms of steps that last 100 ms each. */
function at(position, target, ...steps) {
  steps.reduce((tween, props) => tween.to(props, 100), Tween.get(target, { paused: true })).setPosition(position);
  return target;
}

test('RelativePlugin adds to the value before, also through DotPlugin', () => {
  RelativePlugin.install();
  DotPlugin.install();
  expect(at(150, { x: 200 }, { x: '-150' }, { x: '+80' })).toEqual({ x: 90 });
  expect(at(50, { points: [0, { y: 10 }] }, { '.points.1.y': '+20', '.no.x': 1 })).toEqual({ points: [0, { y: 20 }] });
});

test('RotationPlugin takes the shorter way or the given one, and ends on the angle as written', () => {
  RotationPlugin.install();
  expect(at(50, { rotation: 10 }, { rotation: 330 })).toEqual({ rotation: -10 });
  expect(at(100, { rotation: 10 }, { rotation: 330 })).toEqual({ rotation: 330 });
  expect(at(50, { rotation: 10 }, { rotation: 30, rotationDir: -1 })).toEqual({ rotation: -160 });
  expect(at(50, { rotation: 10 }, { rotation: 730, rotationDir: 0 })).toEqual({ rotation: 370 });
});

test('ColorPlugin blends in rgb, or round the shorter side of the hues', () => {
  ColorPlugin.install('rgb');
  expect(at(50, { fill: '#f00' }, { fill: 'rgba(1, 100, 50, 0)' }).fill).toBe('rgba(128, 50, 25, 0.500)');
  ColorPlugin.install('hsl');
  expect(at(50, { fill: '#ff0000' }, { fill: 'rgb(0, 0, 255)' }).fill).toBe('hsla(300, 100%, 50%, 1.000)');
});

test('CSSPlugin keeps units, and blends the transforms that match', () => {
  CSSPlugin.install();
  const canvas = () =>
    Object.assign(document.createElement('canvas'), {
      style: 'top: 10em; transform: translate3d(0px, 0px, 0px) rotate(10deg)',
    });
  const { style, width } = at(50, canvas(), { top: 20, width: 100, transform: '* rotate(90deg)' });
  expect([style.top, width, style.transform]).toEqual(['15em', 200, 'translate3d(0px, 0px, 0px) rotate(50deg)']);
  expect(at(50, canvas(), { transform: 'scale(2)' }).style.transform).toContain('rotate(10deg)');
  expect(at(100, canvas(), { transform: 'scale(2)' }).style.transform).toBe('scale(2)');
});
