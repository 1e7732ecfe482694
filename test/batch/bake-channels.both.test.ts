import { bake, Batch, Engine } from 'tweenlane';
import { expect, test } from 'vitest';

const still = { engine: new Engine(), paused: true };
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 4));

/** Item 1 falls and makes half a turn about z in a second; item 0 ends after 100 ms. */
function createSparks() {
  const sparks = new Batch({
    count: 2,
    duration: 1000,
    matrices: true,
    channels: { position: { size: 3, acceleration: [0, -8, 0] }, quaternion: { rotation: true } },
  });
  sparks.duration[0] = 100;
  sparks.channels.position.to[3] = 10;
  sparks.channels.quaternion.to.set([0, 0, 1, 0], 4);
  return sparks;
}

test('every channel and the matrices get columns', () => {
  const sparks = createSparks();
  const { columns } = bake(sparks.toTween(still), { fps: 2, targets: { sparks } });
  expect(Object.keys(columns)).toHaveLength(2 * (3 + 4 + 16));
  expect([...columns['sparks.channels.position.values.3']]).toEqual(near([0, 5, 10]));
  expect([...columns['sparks.channels.position.values.4']]).toEqual(near([0, -1, -4]));
  expect([...columns['sparks.matrices.16']]).toEqual(near([1, 0, -1]));
  expect([...columns['sparks.matrices.29']]).toEqual(near([0, -1, -4]));
});

test('naming one array bakes that array alone', () => {
  const sparks = createSparks();
  const { columns } = bake(sparks.toTween(still), { fps: 2, targets: { at: sparks.channels.position.values } });
  expect(Object.keys(columns)).toEqual(['at.0', 'at.1', 'at.2', 'at.3', 'at.4', 'at.5']);
});

test.each([0, 150, 5000])('a batch that stands at %i ms goes on as if it had not been baked', (time) => {
  const [baked, plain] = [createSparks(), createSparks()];
  const stateOf = ({ matrices, channels, ended }) => [[...matrices], [...channels.position.values], [...ended]];
  for (const sparks of [baked, plain]) for (const ms of [0, 0, time]) sparks.evaluate(ms);
  bake(baked.toTween(still), { fps: 10, end: 2000 });
  expect(stateOf(baked)).toEqual(stateOf(plain));
  for (const ms of [2000, 2000, 0, 500]) {
    for (const sparks of [baked, plain]) sparks.evaluate(ms);
    expect(stateOf(baked)).toEqual(stateOf(plain));
  }
});
