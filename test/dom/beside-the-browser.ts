// Plays the same two values with a tween and with `element.animate`, on twin elements. It runs in any browser.
import { Engine, registerPlugin, Tween } from 'tweenlane';
import { CSSPlugin } from 'tweenlane/dom';
import { valueKinds } from './css-values';

const PROGRESSES = [0.0213, 0.3137, 0.5519, 0.9071];
const NUMBER = /-?\d*\.?\d+(?:e[+-]?\d+)?/g;
/** As keys, these mean parts of the transform. */
const PARTS = ['x', 'y', 'rotate', 'scale'];
const BASE = `position: absolute; display: grid; width: 120px; height: 80px; color: #a50; border-style: solid;
  outline-style: solid; column-rule-style: solid; --length: 14px; --color: #3c6`;

const camelCase = (name) => name.replace(/^-/, '').replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Any text with a variable passes for valid. */
const withoutVariables = (text) => text.replaceAll('var(--length)', '14px').replaceAll('var(--color)', '#3c6');

/** Values that the browser itself gets wrong, or reports in a way that can't be compared. */
const QUIRKS = [
  // It blends these before it clamps them, but reports a style sheet's value clamped.
  [/opacity|threshold/, /^(-|[1-9][\d.]*$|calc|min|clamp)/],
  [/miterlimit|zoom/, /^0(?!.*%)/],
  // Here it blends such colours in sRGB.
  [/filter|scrollbar-color/, /lab|lch|color[(-]|from/],
  // Here it blends `currentcolor` as if it were transparent.
  [/scrollbar-color/, /currentcolor/],
  // It rounds such a slice to 0, except in an animation.
  [/border-image(-slice)?$/, /(^| )0\.[0-4]\d*( |$)/],
  // It drops a bracket as it prints 100% less such a sum.
  [/./, /(xywh.*|right |bottom )(min|clamp)\(/],
  // It reports an animated one as shape().
  [/border-shape/, /path/],
  [/timeline-trigger/, /\(/],
  [/interest-delay/, /^[a-z]/],
  // The old name reads one size as two.
  [/-webkit-background-size/, /,/],
];
const FIREFOX_QUIRKS = [
  // It doesn't flip the style of a logical border.
  [/border-(block|inline|start|end)/, /dashed/],
  // It blends every colour in sRGB, turns an arc's flag on at once, and blends 2D matrices in its own way.
  [/./, /lab|lch|color[(-]|from var/],
  [/./, /path\(/],
  [/transform$/, /matrix|skew|rad|\.5deg/],
  // It shows a width on a line that has no style.
  [/^(-\w+-)?(border(-(top|left|right|bottom|block|inline|start|end))*|outline|column-rule)$/, /^(?!.*(solid|dashed))/],
];
if (navigator.userAgent.includes('Firefox')) QUIRKS.push(...FIREFOX_QUIRKS);
const isQuirk = (name, text) => QUIRKS.some(([names, values]) => names.test(name) && values.test(text));

/** Without a comment before it, Chromium ignores all that follows an rgba(). */
const inFull = (text) => `/**/${text}`;

function seeded(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

function everyProperty() {
  const names = new Set();
  for (const key in document.body.style) {
    names.add(key.replace(/^webkit/, 'Webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
  }
  return [...names].filter((name) => CSS.supports(name, 'initial') && name !== 'all' && !PARTS.includes(name));
}

function longhandsOf(name) {
  const { style } = document.createElement('div');
  style.setProperty(name, 'initial');
  return [...style];
}

/** One spelling for values that are the same: lengths in pixels, of a box 237 wide, and colours premultiplied. */
function canonical(text) {
  const inPixels = (sum) => {
    const absolute = sum.replace(/([\d.e+-]+)%/g, (_, number) => `${number * 2.37}px`).replace(/(\d+)r?em/g, '$1px');
    return /px/.test(absolute) ? `${new DOMMatrix(`translateX(${absolute})`).e}px` : sum;
  };
  let result = '';
  for (let match; (match = /\b(calc|min|max|clamp)\(/.exec(text));) {
    let end = match.index + match[0].length;
    for (let depth = 1; depth; end++) depth += { '(': 1, ')': -1 }[text[end]] ?? 0;
    result += text.slice(0, match.index) + inPixels(text.slice(match.index, end));
    text = text.slice(end);
  }
  return (result + text)
    .replace(
      /-webkit-cross-fade\((.*?["%]\)), (.*), (.*)\)/,
      (_, from, to, share) => `cross-fade(${from} ${100 - share * 100}%, ${to})`,
    )
    .replace(/^cross-fade\((.*) [\d.]+%, \1\)$/, '$1')
    .replace(/, [a-z-]+ -?[\d.]+e-\d+%/, '')
    .replace(/(superellipse\(-?)(infinity|\d\d[\d.]*)/, (_, start) => `${start}16`)
    .replace(/-?[\d.]+(e[+-]?\d+)?%(?![\dA-F])/g, inPixels)
    .replace(/(rgb|oklab)a?\(([^)]*)\)/g, (_, space, inside) => {
      const [a, b, c, alpha = 1] = inside.match(NUMBER) ?? [];
      // Scaled so that the tolerance is two steps of a byte.
      const channels = [a, b, c].map((channel) => (channel * alpha) / (space === 'rgb' ? 100 : 0.4));
      return `${space}(${channels.join(' ')} ${alpha * 2.55})`;
    })
    .replace(/^matrix\(.*/, (matrix) => `matrix3d(${new DOMMatrix(matrix).toFloat64Array().join(', ')})`)
    .replace(/^matrix3d\((.*)\)/, (_, inside) => {
      // The perspective row is small but counts for much.
      const cells = inside.split(', ').map((cell, i) => cell * (i % 4 === 3 && i < 15 ? 100 : 1));
      return `matrix3d(${cells.join(', ')})`;
    });
}

const outline = (text) => text.replace(NUMBER, '#').replace(/#px/g, '#');

function toleranceOf(name) {
  // The browser rounds these to whole numbers or to quarters, and layout to 1/64 px.
  if (
    /(border(?!-image)|outline|rule).*-width|outline-offset|border.*spacing|slice|font-(weight|style|stretch)/.test(
      name,
    )
  )
    return 1.001;
  return name === 'line-height' ? 0.11 : 0.025;
}

function itemsOf(text, name) {
  if (name.endsWith('transform')) text = text.replace('none', 'matrix(1, 0, 0, 1, 0, 0)');
  if (name.endsWith('slice')) {
    const [top, right = top, bottom = top, left = right] = text.replace(' fill', '').split(' ');
    text = [top, right, bottom, left, text.includes('fill')].join(' ');
  }
  return canonical(text).split(/, (?![^(]*\))/);
}

function isClose(ours, theirs, name) {
  if (ours === theirs) return true;
  const lists = [ours, theirs].map((text) => itemsOf(text, name));
  if (name.endsWith('shadow') && lists[0].length !== lists[1].length) return false;
  // Other lists repeat for as long as they are needed.
  return Array.from({ length: lists[0].length * lists[1].length }).every((_, at) => {
    const [a, b] = lists.map((items) => items[at % items.length]);
    const [first, second] = [a, b].map((text) => (text.match(NUMBER) ?? []).map(Number));
    const isNear = (number, i) => Math.abs(number - second[i]) <= toleranceOf(name) + Math.abs(number) * 1e-3;
    return outline(a) === outline(b) && first.every(isNear);
  });
}

// What docs/dom.md lists as blending although the browser flips or cross-fades.
const MEASURED =
  /^(margin|inset|min-|max-|top|right|bottom|left|width|height|(inline|block)-size|line-height|z-index|grid-template)|gap$/;
const FILLED_IN = /(filter|shadow|transform|^fill|^stroke|dasharray|font-variation-settings)$/;

function hasSameText(...pair) {
  const [a, b] = pair.map((text) =>
    outline(canonical(text))
      .replace(/#[a-z]*/g, '#')
      .replace(/rgb|oklab/g, ''),
  );
  return a === b;
}

function isListedExtra(longhand, start, end) {
  const isWipe = longhand === 'clip-path' && [start, end].every((text) => /^(none|inset)/.test(text));
  const isMorph = [start, end].every((text) => text.startsWith('path'));
  const hasZero = /border-image-(outset|width|slice)/.test(longhand) && / 0(px)? /.test(` ${start} ${end} `);
  return hasZero || MEASURED.test(longhand) || FILLED_IN.test(longhand) || isWipe || isMorph || hasSameText(start, end);
}

/** `rounds` pairs for each kind of value that each property takes. Returns the disagreements, and what was covered. */
export function compareWithBrowser({ seed, rounds, only = '' }) {
  const random = seeded(seed);
  const kinds = Object.values(valueKinds(random)).map((make) => ({ make, samples: Array.from({ length: 8 }, make) }));
  const engine = new Engine();
  const unregister = registerPlugin(CSSPlugin);
  const room = document.body.appendChild(document.createElement('div'));
  room.style.cssText = 'position: relative; width: 400px; height: 200px; font-size: 10px; contain: strict';
  room.innerHTML = `<style>.twin { ${BASE} } .twin.twin {}</style><div class="twin"></div><div class="twin"></div>`;
  const [sheet, ours, theirs] = room.children;
  const rule = sheet.sheet.cssRules[1].style;
  const animation = new Animation();
  const report = { failures: [], blended: new Set(), withoutValues: [], compared: 0, refused: 0 };

  function compare(name, longhands, from, to, isInline) {
    rule.cssText = ours.style.cssText = theirs.style.cssText = '';
    for (const style of isInline ? [ours.style, theirs.style] : [rule]) style.cssText = `${name}: ${from}`;
    const original = ours.style.cssText;
    const look = (element) => longhands.map((longhand) => getComputedStyle(element).getPropertyValue(longhand));
    const found = look(ours);
    const key = name === 'offset' ? 'cssOffset' : name === 'float' ? 'cssFloat' : camelCase(name);
    animation.effect = new KeyframeEffect(theirs, { [key]: [from, to].map(inFull) }, { duration: 1000, fill: 'both' });
    const [starts, ends, ...expected] = [0, 1, ...PROGRESSES].map((progress) => {
      animation.currentTime = progress * 1000;
      return look(theirs);
    });
    animation.effect = null;
    // The browser's own arithmetic has broken down, on a singular matrix.
    if (/NaN/.test(expected)) return;
    const moves = longhands.map((_, i) => expected[0][i] !== expected[1][i] || expected[2][i] !== expected[3][i]);
    const isExtra = longhands.map((longhand, i) => {
      const tracks = [from, to].map((text) =>
        text
          .split(' ')
          .map((track) => track.endsWith('fr'))
          .join(),
      );
      const flipsInPart = longhand.startsWith('grid-template')
        ? tracks[0] !== tracks[1]
        : /^cross-fade/.test(expected[0][i]) && /gradient.*gradient/.test(from + to);
      if (MEASURED.test(longhand) && /auto|normal/.test(from + to + starts[i] + ends[i])) return true;
      return starts[i] !== ends[i] && (!moves[i] || flipsInPart) && isListedExtra(longhand, starts[i], ends[i]);
    });
    const blends = moves.includes(true);
    const mustRefuse = !blends && `${starts}` !== `${ends}` && !isExtra.includes(true) && !hasSameText(from, to);

    const tween = Tween.get(ours, { engine, paused: true });
    try {
      tween.to({ style: { [name]: to } }, 1000);
      for (const [at, progress] of PROGRESSES.entries()) {
        tween.seek(progress * 1000);
        if (!blends) continue;
        const actual = look(ours);
        // The browser respells a colour even when it is the same at both ends.
        const isLeftOut = (i) => isExtra[i] || (starts[i] === ends[i] && actual[i] === found[i] && !moves[i]);
        const i = longhands.findIndex((longhand, i) => !isLeftOut(i) && !isClose(actual[i], expected[at][i], longhand));
        if (i >= 0) return `at ${progress}, ${longhands[i]} is ${actual[i]} and not ${expected[at][i]}`;
      }
      tween.seek(0);
      if (ours.style.cssText !== original) return `rewinds to ${ours.style.cssText}`;
      if (mustRefuse) return 'blends where the browser flips';
    } catch (error) {
      if (blends || !/can't blend/.test(error.message)) return error.message;
      report.refused++;
    } finally {
      tween.kill();
      engine.update(0);
    }
    if (blends) {
      report.compared++;
      report.blended.add(name);
    }
  }

  for (const name of everyProperty().filter((each) => each.match(only))) {
    const longhands = longhandsOf(name);
    const takes = (text) =>
      CSS.supports(longhands.length > 1 ? name : longhands[0], inFull(withoutVariables(text))) && !isQuirk(name, text);
    const valueOf = (make) => {
      for (let tries = 0; tries < 8; tries++) {
        const text = make().trim();
        if (takes(text)) return text;
      }
    };
    const makers = kinds.filter(({ samples }) => samples.some(takes)).map(({ make }) => make);
    const initial = getComputedStyle(room).getPropertyValue(name);
    if (makers.length < 2 && longhands.length === 1 && !name.startsWith('-moz-') && /\d/.test(initial))
      report.withoutValues.push(name);
    for (const make of makers) {
      for (let round = 0; round < rounds; round++) {
        const other = random() < 0.7 ? make : makers[Math.floor(random() * makers.length)];
        const [from, to] = (random() < 0.5 ? [make, other] : [other, make]).map(valueOf);
        const isInline = random() < 0.5;
        const failure = from && to && compare(name, longhands, from, to, isInline);
        if (failure) report.failures.push(`${name}: ${from} (${isInline ? 'inline' : 'sheet'}) to ${to}: ${failure}`);
      }
    }
  }
  room.remove();
  unregister();
  return { ...report, blended: [...report.blended] };
}
