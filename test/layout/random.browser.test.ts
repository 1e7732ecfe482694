import fc from 'fast-check';
import { captureLayout } from 'tweenlane/layout';
import { expect, test } from 'vitest';
import { $, all, engine, expectRect, rectOf, show, timing, usePage } from './page';

usePage();

const COUNT = 6;
const OWN = [
  '',
  'transform: translate(-50%, 7px) scale(1.25, 0.75)',
  'translate: -50% calc(10% + 3px); scale: 0.8',
  'transform-origin: 0 100%; transform: scale(1.5)',
  'transform: rotate(90deg); transform-origin: 10px 0',
  'transition: all 5s; transition-property: translate, scale',
];
const length = fc.integer({ min: 20, max: 120 });
const places = fc.array(fc.record({ parent: fc.nat(), left: length, top: length, width: length, height: length }), {
  minLength: COUNT,
  maxLength: COUNT,
});
const owns = fc.array(fc.constantFrom(...OWN), { minLength: COUNT, maxLength: COUNT });
const stage = fc.constantFrom('', 'scale: 0.5 2', 'transform: rotate(90deg) scale(1.5)', 'zoom: 1.5');

/** Each box goes into the stage or into a box before it. */
function arrange(boxes, layout) {
  layout.forEach(({ parent, ...sides }, i) => {
    [$('main'), ...boxes][parent % (i + 1)].append(boxes[i]);
    for (const side in sides) boxes[i].style[side] = `${sides[side]}px`;
  });
}

test('nested and transformed boxes never jump, whenever the next change comes, and leave no style', () => {
  const changes = fc.array(fc.tuple(places, fc.integer({ min: 0, max: 130 }), fc.nat(20)), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(stage, owns, places, changes, (outer, own, first, later) => {
    const rules = own.map((rule, i) => `#n${i} { ${rule} }`).join('');
    show(
      `<main>${own.map((_, i) => `<p id="n${i}"></p>`).join('')}</main>`,
      `html { overflow: hidden } main { ${outer} } p { position: absolute } ${rules}`,
    );
    // A quarter turn that a change of parent adds is on its way at the next change, where bounds aren't exact.
    const turns = own.includes(OWN[4]);
    const boxes = all('p');
    arrange(boxes, first);
    for (const [layout, wait, stagger] of later) {
      const seen = boxes.map(rectOf);
      const captured = captureLayout('p');
      arrange(boxes, turns ? layout.map((place, i) => ({ ...place, parent: first[i].parent })) : layout);
      captured.animate({ ...timing, stagger });
      boxes.forEach((box, i) => expectRect(box, seen[i], 0.25));
      engine.update(wait);
    }
    engine.update(300);
    for (const { style } of boxes) expect([...style]).toEqual(['left', 'top', 'width', 'height']);
  });
  fc.assert(property, { seed: 14, numRuns: 150 });
});

test('with one timing, every nested box is half-way between its two places at half time', () => {
  const property = fc.property(places, places, (first, second) => {
    show(`<main>${'<p></p>'.repeat(COUNT)}</main>`, 'p { position: absolute }');
    const boxes = all('p');
    arrange(boxes, first);
    const from = boxes.map(rectOf);
    const layout = captureLayout(boxes);
    arrange(boxes, second);
    const to = boxes.map(rectOf);
    layout.animate(timing);
    engine.update(50);
    boxes.forEach((box, i) =>
      expectRect(
        box,
        from[i].map((each, side) => (each + to[i][side]) / 2),
      ),
    );
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
});
