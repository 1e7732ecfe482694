import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { pages } from '../../examples/site/pages.mjs';
import {
  eventually,
  expectMoving,
  expectStill,
  pick,
  picture,
  press,
  saved,
  serveGallery,
  site,
  visit,
} from './gallery';

serveGallery();

const readout = (page: Page) => page.innerText('#readout');

const jsonFile = (text: string) => ({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function expectPauseToWork(page: Page) {
  await expectMoving(page);
  await press(page, 'Pause');
  await expectStill(page);
  await press(page, 'Play');
  await expectMoving(page);
}

describe('the site', () => {
  test('the home page moves', async () => {
    await expectPauseToWork(await visit(''));
  });

  test('a card draws its picture again when it is pointed at, and ends as it was', async () => {
    const page = await visit('gallery/');
    const shape = page.locator('a[href="../lights/"] path').last();
    await shape.evaluate((shape) => {
      const seen = (globalThis.opacities = [] as string[]);
      new MutationObserver(() => seen.push(getComputedStyle(shape).opacity)).observe(shape, { attributes: true });
    });
    await page.hover('a[href="../lights/"]');
    await eventually(() => page.evaluate('[opacities[0], opacities.at(-1)]')).toEqual(['0.1', '0.55']);
  });

  test.each(pages)('$slug shows the file that it runs, fits a phone, and rests if asked to', async (entry) => {
    const { slug, source = 'demo.js' } = entry;
    const page = await visit(`${slug}/?count=500`, { reducedMotion: true });
    expect(await page.textContent('.source pre')).toBe(readFileSync(`examples/${slug}/${source}`, 'utf8').trimEnd());
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    if (slug === 'sprites') await page.waitForSelector('#readout b');
    if (await page.isVisible('canvas')) await expectStill(page);
  });

  test('a page that fails says why on its stage', async () => {
    const page = await visit('baking/');
    await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'No WebGL' })));
    expect(await page.$eval('.stage', (stage) => getComputedStyle(stage, '::after').content)).toContain('No WebGL');
  });
});

describe('crowds', () => {
  test('sprites move, pause, and come in the count that is picked', async () => {
    const page = await visit('sprites/?count=500');
    await expectPauseToWork(page);
    await page.fill('#speed', '0');
    await expectStill(page);
    await page.getByRole('link', { name: '5K', exact: true }).click();
    await eventually(() => readout(page)).toMatch(/^5,000 tweens \d+\.\d\d ms$/);
  });

  test.each([
    ['sprites/', /^50,000 tweens \d/],
    ['points/?count=1e99', /^1,000,000 points \d/],
  ])('%s runs at its full count', async (path, figure) => {
    const page = await visit(path);
    await eventually(() => readout(page)).toMatch(figure);
  });

  test('points take the shape that is picked, and WebGL is handed the core’s own memory', async () => {
    const initScript = () => {
      const { bufferSubData } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.bufferSubData = function (...given) {
        globalThis.uploaded = given[2];
        bufferSubData.apply(this, given);
      };
      WebAssembly.Memory = class extends WebAssembly.Memory {
        constructor(limits) {
          super(limits);
          (globalThis.memories ??= []).push(this);
        }
      };
    };
    const page = await visit('points/?count=2000', { initScript });
    await expectPauseToWork(page);
    await pick(page, 'Shell');
    // The shell's radius is 1.8, give or take 0.25.
    await page.waitForFunction(() => {
      const radius = (i) => Math.hypot(...globalThis.uploaded.subarray(i * 3, i * 3 + 3));
      return Array.from({ length: 2000 }, (_, i) => radius(i)).every((radius) => Math.abs(radius - 1.8) < 0.251);
    });
    expect(await page.evaluate('memories.some(({ buffer }) => buffer === uploaded.buffer)')).toBe(true);
  });

  test('sparks respawn from the emitter that is picked, and WebGL gets the core’s own matrices', async () => {
    const initScript = () => {
      const { bufferSubData } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.bufferSubData = function (...given) {
        if (given[2].length === 16 * 500) globalThis.matrices = given[2];
        bufferSubData.apply(this, given);
      };
    };
    const page = await visit('sparks/?count=500', { initScript });
    await expectPauseToWork(page);
    const depth = () => page.evaluate('Math.max(...matrices.filter((_, i) => i % 16 === 14).map(Math.abs))');
    expect(await depth()).toBeGreaterThan(2);
    // The wheel is flat: its sparks leave its plane at up to 0.54 a second, for up to 2.7 seconds.
    await pick(page, 'Wheel');
    await eventually(depth).toBeLessThan(1.5);
    // None has stayed at the end of its life, where it has no size, and they are turned.
    expect(await page.evaluate('matrices.filter((n, i) => i % 16 === 1 && n !== 0).length')).toBeGreaterThan(400);
    expect(await page.evaluate('matrices.buffer.byteLength % 65536')).toBe(0);
    await eventually(() => readout(page)).toMatch(/^500 sparks \d/);
  });

  test('the swapped core moves its dots as tween.js does, and both are timed', async () => {
    const page = await visit('swap/?count=500');
    await expectPauseToWork(page);
    await eventually(() => page.innerText('#before')).toMatch(/^tween\.js \d/);
    await eventually(() => page.innerText('#after')).toMatch(/^tweenlane \d/);
    expect(await page.innerText('#gap')).toBe('largest difference 0.000000 px');
  });
});

test('baking plays its frames, and saves them at the rate that is set', async () => {
  const page = await visit('baking/');
  await expectPauseToWork(page);
  await page.fill('#fps', '10');
  await eventually(() => readout(page)).toMatch(/of 26$/);
  const [head, ...rows] = (await saved(page, '#save')).split('\n').map((line) => line.split(','));
  expect(rows).toHaveLength(26);
  // x goes evenly from 70 to 720 in 2,500 ms.
  rows.forEach((row, frame) => expect(Number(row[head.indexOf('ball.x')])).toBeCloseTo(70 + frame * 26, 9));
});

test('the light mixer reaches a scene from mid-fade, the same by proxy as by typed array', async () => {
  const page = await visit('lights/');
  async function fadeThrough(...scenes: string[]) {
    for (const scene of scenes) await pick(page, scene);
    await eventually(() => page.innerText('#status')).toBe('Ready');
    expect(await page.$eval('progress', ({ value }) => value)).toBe(1);
    return picture(page, 2);
  }
  const direct = await fadeThrough('Dawn', 'Club');
  await pick(page, 'Proxy');
  await pick(page, 'Off');
  await eventually(async () => (await picture(page)) === direct).toBe(false);
  expect((await fadeThrough('Club')) === direct).toBe(true);
});

describe('the pause menu', () => {
  const drop = (page: Page) =>
    page.$eval('#menu', (menu: HTMLElement) => {
      const stageTop = menu.parentElement!.getBoundingClientRect().top;
      return (menu.getBoundingClientRect().bottom - stageTop) / menu.offsetHeight;
    });

  test('freezes the game once it is open, and closes while the game is frozen', async () => {
    const page = await visit('pause-menu/');
    await expectMoving(page);
    await press(page, 'Menu');
    await eventually(() => readout(page)).toMatch(/timeScale 0$/);
    await expectStill(page);
    expect(await drop(page)).toBeCloseTo(1.45, 1);
    await press(page, 'Resume');
    await eventually(() => readout(page)).toMatch(/timeScale 1$/);
    expect(await drop(page)).toBeCloseTo(0, 1);
    await expectMoving(page);
  });

  test('turns round in mid-flight without a jump', async () => {
    // Frames come only when the test asks for them.
    const initScript = () => {
      const waiting: FrameRequestCallback[] = [];
      let now = 0;
      globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
      globalThis.frameAfter = (ms) => ((now += ms), waiting.splice(0).forEach((callback) => callback(now)));
    };
    const page = await visit('pause-menu/', { initScript });
    const dropAfter = (ms: number) => page.evaluate(`frameAfter(${ms})`).then(() => drop(page));
    await dropAfter(0);
    await page.keyboard.press('Escape');
    const [earlier, turn] = [await dropAfter(200), await dropAfter(50)];
    expect(turn).toBeGreaterThan(earlier);
    await page.keyboard.press('Escape');
    expect(await dropAfter(0)).toBeCloseTo(turn, 4);
    expect(await dropAfter(50)).toBeCloseTo(earlier, 4);
    await dropAfter(200);
    expect(await drop(page)).toBeCloseTo(0, 1);
  });
});

describe('one line each', () => {
  const events = (page: Page) => page.locator('#log li').allTextContents();

  test('the controls act on the moves, and the listeners and the waiting script hear of it', async () => {
    const page = await visit('one-line/');
    await expectMoving(page);
    await press(page, 'pause');
    await expectStill(page);
    expect((await events(page)).at(-1)).toBe('pause');
    await press(page, 'play');
    await expectMoving(page);
    await press(page, 'kill');
    expect((await events(page)).slice(-2)).toEqual(['kill', 'finished: false']);
    await press(page, 'All at once');
    await press(page, 'complete');
    expect((await events(page)).slice(-2)).toEqual(['complete', 'finished: true']);
    await press(page, 'restart');
    await expectMoving(page);
    await page.check('#auto-kill');
    await page.uncheck('#loop');
    await eventually(async () => (await events(page)).slice(-3)).toEqual(['complete', 'kill', 'finished: true']);
  });

  test('each move changes the picture by itself', async () => {
    const page = await visit('one-line/');
    for (const move of ['doMove', 'doRotate', 'doScale', 'doColor', 'doFade']) {
      await press(page, move);
      await expectMoving(page);
    }
  });
});

describe('the carousel', () => {
  /** The card that stands exactly in the middle at full size, if one does. */
  const resting = (page: Page) =>
    page.$$eval('.card', (cards) => {
      const inFront = cards.find((card) => {
        const { a: scale, e: x } = new DOMMatrix(getComputedStyle(card).transform);
        return scale === 1 && Math.abs(x) < 1e-6;
      });
      return inFront && Number(inFront.textContent);
    });

  async function open() {
    const page = await visit('carousel/');
    await eventually(() => resting(page)).toBe(1);
    const { y, height, width } = (await page.locator('#ring').boundingBox())!;
    // A card and its gap take 18.5% of the stage.
    return { page, y: y + height / 2, card: width * 0.185 };
  }

  test('follows the mouse, and settles on the nearest card when let go at rest', async () => {
    const { page, y, card } = await open();
    await page.mouse.move(300, y);
    await page.mouse.down();
    await page.mouse.move(300 - card * 2.3, y, { steps: 4 });
    await eventually(() => page.getAttribute('#ring', 'aria-valuenow')).toBe('3');
    expect(await resting(page)).toBeUndefined();
    await page.waitForTimeout(150); // The hand rests, so that there is nothing to throw.
    await page.mouse.up();
    await eventually(() => resting(page)).toBe(3);
    expect(await page.inputValue('#number')).toBe('3');
  });

  test('glides on after a finger’s throw, and comes to rest exactly on a card', async () => {
    const { page, y, card } = await open();
    const session = await page.context().newCDPSession(page);
    // The events carry their own times, so the throw is as fast on a slow machine: one card in 80 ms.
    const start = Date.now() / 1000;
    const touch = (type, step: number, touchPoints = [{ x: 250 - (card * step) / 4, y }]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.02 });
    await touch('touchStart', 0);
    for (const step of [1, 2, 3, 4]) await touch('touchMove', step);
    await touch('touchEnd', 4, []);
    await eventually(() => resting(page)).toBeGreaterThan(2);
  });

  test('turns by the arrow keys and buttons, and to a typed number by the shorter way', async () => {
    const { page } = await open();
    await page.focus('#ring');
    for (const key of ['Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`);
    await eventually(() => resting(page)).toBe(3);
    for (const name of ['Previous', 'Previous', 'Next']) await press(page, name);
    await eventually(() => resting(page)).toBe(2);

    await page.$eval('#ring', (ring) => {
      const passed = (globalThis.passed = new Set());
      new MutationObserver(() => passed.add(Number(ring.ariaValueNow))).observe(ring, { attributes: true });
    });
    await page.fill('#number', '13');
    await eventually(() => resting(page)).toBe(13);
    expect([2, 1, 14, 13]).toEqual(expect.arrayContaining(await page.evaluate('[...passed]')));
    await page.fill('#number', '99');
    await page.press('#ring', 'ArrowRight');
    await eventually(() => resting(page)).toBe(14);
  });

  test('waits for a second digit, and says when there is no such card', async () => {
    const { page } = await open();
    await page.fill('#number', '7');
    await eventually(() => resting(page)).toBe(7);
    await page.$eval('#ring', (ring) => {
      const passed = (globalThis.passed = new Set());
      new MutationObserver(() => passed.add(Number(ring.ariaValueNow))).observe(ring, { attributes: true });
    });
    for (const digits of ['10', '15']) {
      await page.fill('#number', '');
      await page.keyboard.type(digits, { delay: 100 });
      await eventually(() => resting(page)).toBe(10);
    }
    expect(await page.textContent('#message')).toBe('The cards are numbered 1 to 14.');
    expect([7, 8, 9, 10]).toEqual(expect.arrayContaining(await page.evaluate('[...passed]')));
    await page.fill('#number', '1');
    await eventually(() => resting(page)).toBe(1);
    expect(await page.textContent('#message')).toBe('');
  });

  test('shows the front card after a swipe while the field has the focus, and turns by Home and End', async () => {
    const { page, y, card } = await open();
    await page.fill('#number', '99');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y })) });
    await touch('touchStart', 250);
    await touch('touchMove', 250 - 2 * card);
    await page.waitForTimeout(150);
    await touch('touchEnd');
    await eventually(() => resting(page)).toBe(3);
    expect(await page.inputValue('#number')).toBe('3');

    await page.press('#ring', 'End');
    await eventually(() => resting(page)).toBe(14);
    expect(await page.evaluate('scrollY')).toBe(0);
    await page.press('#ring', 'Home');
    await eventually(() => resting(page)).toBe(1);
  });
});

test('the cutscene walks, and scrubbing in any order puts the actor in the same place', async () => {
  const page = await visit('cutscene/');
  await expectPauseToWork(page);
  async function scrub(ms: number) {
    await page.fill('#scrub', String(ms));
    await picture(page, 2);
    return (await readout(page)).match(/-?[\d.]+/g)!.map(Number);
  }
  const late = await scrub(9000);
  expect(await page.locator('#track .active').allTextContents()).toEqual(['turn']);
  // Two strides of 1.3 along x, from (-2.4, 0, -2.8).
  expect(await scrub(2000)).toEqual([0.2, 0, -2.8]);
  expect(await page.locator('#track .active').allTextContents()).toEqual(['walk']);
  expect(await scrub(9000)).toEqual(late);
  await expectStill(page);
});

test('clips play by name with their events, and a saved clip comes back in as a file', async () => {
  const page = await visit('clips/');
  const upload = (text: string) => page.setInputFiles('#file', jsonFile(text));
  await expectPauseToWork(page);
  await pick(page, 'Hop');
  await eventually(() => readout(page)).toMatch(/^Hop · event "(takeOff|land)"$/);
  const clip = JSON.parse(await saved(page, '#save'));
  expect(await page.locator('#keys dt').allTextContents()).toEqual(clip.tracks.map(({ path }) => path));

  await upload('not a clip');
  await eventually(() => page.innerText('#problem')).toContain('mine.json');
  await upload(JSON.stringify({ ...clip, name: '<b>Mine</b>' }));
  await eventually(() => readout(page)).toMatch(/^<b>Mine<\/b>/);
  expect(await page.textContent('#problem')).toBe('');
  await expectMoving(page);
});

test('a clip goes from its page to the editor, is changed there, and plays when it comes back', async () => {
  const page = await visit('clips/', { reducedMotion: true });
  const dance = await saved(page, '#save');
  await page.getByRole('link', { name: '2. Change it in the editor' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('button:has-text("Open")')]);
  await chooser.setFiles(jsonFile(dance));
  const name = page.getByLabel('Clip name');
  await eventually(() => name.inputValue()).toBe('Dance');
  await name.fill('Jig');
  await name.press('Enter');
  const jig = await saved(page, 'button:has-text("Save")');

  await page.goto(`${site}clips/`);
  await page.setInputFiles('#file', jsonFile(jig));
  await eventually(() => readout(page)).toMatch(/^Jig/);
  await expectMoving(page);
});

test('the ease explorer draws a picked or typed ease, and keeps it when the text is wrong', async () => {
  const page = await visit('eases/');
  const type = (text: string) => page.fill('#text', text).then(() => page.keyboard.press('Enter'));
  await expectPauseToWork(page);
  await press(page, 'Pause');
  await press(page, 'bounceOut');
  expect(await page.inputValue('#text')).toBe('bounceOut');
  const bounce = await picture(page, 2);
  await type('steps(3)');
  const steps = await picture(page, 2);
  expect(steps === bounce).toBe(false);
  await type('wobble');
  expect(await page.innerText('#problem')).toContain('wobble');
  expect((await picture(page, 2)) === steps).toBe(true);
});

describe('the race', () => {
  const figures = (page: Page) => page.locator('#results b').allTextContents();

  test('times every engine, and each has put the dots in the same places', async () => {
    const page = await visit('race/?count=1000', { reducedMotion: true });
    await page.$eval('iframe', (lane) => {
      globalThis.finishes = [];
      const keepPixels = () => {
        const canvas = lane.contentDocument!.querySelector('canvas')!;
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        globalThis.finishes.push([...new Uint32Array(data.buffer).keys()].filter((at) => data[at * 4 + 3]));
      };
      lane.addEventListener('result', keepPixels, { capture: true });
    });
    await press(page, 'Race them all');
    await eventually(() => figures(page)).toEqual(Array(5).fill(expect.stringMatching(/^\d+\.\d\d ms$/)));

    const [ours, ...peers] = await page.evaluate<number[][]>('finishes');
    const lit = new Set(ours);
    expect(lit.size).toBeGreaterThan(2000);
    expect(peers).toHaveLength(4);
    // Engines differ in the one frame in which a dot starts its loop again.
    for (const peer of peers) expect(peer.filter((at) => lit.has(at)).length / lit.size).toBeGreaterThan(0.95);
  });

  test('runs the one engine that is picked, until it is stopped', async () => {
    const page = await visit('race/?count=1000', { reducedMotion: true });
    await pick(page, 'gsap');
    await eventually(() => readout(page)).toMatch(/^gsap · 1,000 tweens · \d/);
    expect((await figures(page)).filter((figure) => figure.endsWith('ms'))).toHaveLength(1);
    await expectMoving(page.frames()[1]);
    await press(page, 'Stop');
    await eventually(async () => page.frames()[1].url()).toBe('about:blank');
  });
});
