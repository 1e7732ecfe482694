// A user's program that reaches each part of the core. It needs no DOM and waits for no timer, so that every host can run it.
import { bake, Batch, coreMemoryBytes, Ease, Engine, spring, Timeline, Tween, TwQuatPlugin } from 'tweenlane';
import { AnimationClip } from 'tweenlane/clips';
import * as createjs from 'tweenlane/createjs';
import * as TWEEN from 'tweenlane/tween.js';

const engine = new Engine();

/** Enough tweens and frames to grow the memory and to wake the optimising compilers. */
function crowd(eases) {
  const first = { x: 0 };
  Tween.get(first, { engine }).to({ x: 1 }, 1000);
  const bytes = coreMemoryBytes();
  const dots = Array.from({ length: 1000 * eases.length }, () => ({ x: 0, y: 1 }));
  dots.forEach((dot, i) => Tween.get(dot, { engine }).to({ x: 1, y: 0 }, 1000, Ease[eases[i % eases.length]]));
  for (let frame = 0; frame < 60; frame++) engine.update(5);
  const midway = dots.slice(-eases.length).map(({ x }) => x);
  engine.update(700);
  return { midway, grew: coreMemoryBytes() > bytes, ended: [first, ...dots].every(({ x }) => x === 1) };
}

function batched(eases) {
  const batch = new Batch({ count: eases.length, duration: 1000 });
  batch.to.fill(1);
  eases.forEach((name, i) => batch.setEase(Ease[name], i, i + 1));
  return [...batch.evaluate(300)];
}

function timeline() {
  const ship = { x: 0, tint: 0x000000, quaternion: { x: 0, y: 0, z: 0, w: 1 } };
  const flight = new Timeline({ engine, paused: true })
    .add(Tween.get(ship).to({ x: 16 }, 1000, Ease.quadIn))
    .add(
      Tween.get(ship, { plugins: { quaternion: TwQuatPlugin } }).to(
        { tint: 0x204080, quaternion: { x: 0, y: 1, z: 0, w: 0 } },
        1000,
      ),
    );
  const baked = [...bake(flight, { fps: 4, end: 1000, targets: { ship } }).columns['ship.x']];
  flight.seek(1500);
  return { baked, tint: ship.tint, turn: ship.quaternion.y };
}

function sprung() {
  const box = { x: 0 };
  spring(box, { x: 1 }, { stiffness: 100, damping: 20, mass: 1, engine, paused: true }).seek(100);
  return box.x;
}

function dropIns() {
  const [first, second] = [{ x: 0 }, { x: 0 }];
  const group = new TWEEN.Group(new TWEEN.Tween(first).to({ x: 8 }, 100).easing(TWEEN.Easing.Cubic.In).start(0));
  group.update(50);
  createjs.Tween.get(second, { paused: true }).to({ x: 8 }, 100, createjs.Ease.quadIn).setPosition(50);
  return [first.x, second.x];
}

export function tour(eases) {
  const track = { path: 'Hips/position', type: 'vector', times: [0, 400], values: [0, 0, 0, 4, 8, 12] };
  return {
    crowd: crowd(eases),
    batch: batched(eases),
    timeline: timeline(),
    spring: sprung(),
    clip: new AnimationClip({ tracks: [track] }).sample(100),
    dropIns: dropIns(),
  };
}
