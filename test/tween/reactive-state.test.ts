// Vue wraps whatever an app keeps in its state in proxies, unless the object opts out.
import { animate, Batch, Engine, follow, Scope, Timeline } from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import * as createjs from 'tweenlane/createjs';
import { expect, test } from 'vitest';
import { reactive } from '../reactive';

test('a timeline that is built in reactive state plays its children in turn', () => {
  const box = { x: 0 };
  const state = reactive({ engine: new Engine() });
  state.timeline = new Timeline({ engine: state.engine });
  state.timeline.add(animate(box, { x: 100 }, { duration: 100 })).add(animate(box, { x: 0 }, { duration: 100 }));
  expect([30, 90].map((delta) => (state.engine.update(delta), box.x))).toEqual([30, 80]);
});

test('the objects that an app keeps come out of reactive state as themselves', () => {
  const kept = [
    new Scope(),
    new Batch({ count: 1, size: 1, duration: 100 }),
    new AnimationComponent({}),
    follow({ x: 0 }, ['x']),
    new createjs.Tween({}, { paused: true }),
    new createjs.Timeline({ paused: true }),
  ];
  kept.forEach((each, i) => expect(reactive(kept)[i] === each, `item ${i}`).toBe(true));
});
