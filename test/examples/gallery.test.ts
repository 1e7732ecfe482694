import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { pages } from '../../examples/site/pages.mjs';
import {
  advance,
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
    const links = await page.$$eval('.source pre a', (links: HTMLAnchorElement[]) => links.map(({ hash }) => hash));
    const files = await page.$$eval('.source .file', (files) => files.map(({ id }) => `#${id}`));
    expect(files).toEqual(expect.arrayContaining(links));
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    // These two wait for PixiJS before they draw.
    if (slug === 'sprites') await page.waitForSelector('#readout b');
    if (slug === 'juice') await page.waitForSelector('#banner');
    if (await page.isVisible('canvas')) await expectStill(page);
  });

  test('a page that fails says why on its stage', async () => {
    const page = await visit('baking/');
    await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { message: 'No WebGL' })));
    expect(await page.$eval('.stage', (stage) => getComputedStyle(stage, '::after').content)).toContain('No WebGL');
  });
});

describe('the source viewer', () => {
  const shown = (page: Page) => page.locator('.source pre:visible').textContent();
  const textOf = (path: string) => readFileSync(path, 'utf8');

  test('opens an import, an import of that and any listed file, and Back returns', async () => {
    const page = await visit('baking/', { reducedMotion: true });
    await page.getByRole('link', { name: './scene.js' }).click();
    await page.getByRole('link', { name: '../shared/palette.js' }).click();
    await eventually(() => shown(page)).toBe(textOf('examples/shared/palette.js').trimEnd());
    await page.goBack();
    await eventually(() => shown(page)).toBe(textOf('examples/baking/scene.js').trimEnd());
    expect(await page.inputValue('.source select')).toBe('examples/baking/scene.js');
    await page.selectOption('.source select', 'examples/baking/index.html');
    await page.reload();
    await eventually(() => shown(page)).toBe(textOf('examples/baking/index.html').trimEnd());
  });

  test('copies the file that is shown, or selects it where there is no clipboard', async () => {
    const page = await visit('baking/#examples/baking/scene.js', { reducedMotion: true });
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await press(page, 'Copy');
    await eventually(() => page.innerText('.source [role=status]')).toBe('Copied');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(textOf('examples/baking/scene.js'));
    await page.evaluate('delete Navigator.prototype.clipboard');
    await press(page, 'Copy');
    expect(await page.evaluate('String(getSelection())')).toContain('export function offerCsv');
  });
});

describe('controls', () => {
  const states = (page: Page) =>
    page.$$eval('.example input', (inputs: HTMLInputElement[]) => inputs.map(({ value, checked }) => [value, checked]));

  // A reloaded demo starts afresh, so its controls must too. Frames are held, so that no demo changes them itself.
  const withInputs = pages.filter(({ slug }) =>
    /<input|radiogroup/.test(readFileSync(`examples/${slug}/index.html`, 'utf8')),
  );
  test.each(withInputs)('of $slug start afresh after Back and after a reload', async ({ slug }) => {
    const page = await visit(`${slug}/?count=100`, { reducedMotion: true, manualFrames: true });
    async function settled() {
      await page.waitForFunction('!document.querySelector(".choice:empty")', null, { polling: 20 });
      // Chromium brings controls back in a task after the load event.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      return states(page);
    }
    const fresh = await settled();
    const back = () => page.goto(`${site}baking/?elsewhere`).then(() => page.goBack());
    for (const leaveAndReturn of [back, () => page.reload()]) {
      for (const input of await page.locator('.example input').all()) {
        const type = await input.getAttribute('type');
        if (type === 'radio' || type === 'checkbox') await input.click();
        else if (type === 'range') await input.press('End');
        else if (type !== 'file') await input.fill('5');
      }
      expect(await states(page)).not.toEqual(fresh);
      await leaveAndReturn();
      expect(await settled()).toEqual(fresh);
    }
  });

  test.each([
    ['baking', '24', '30', '30'],
    ['sprites', '1×', '0.25', '0.25×'],
    ['cutscene', '0.00 s', '1250', '1.25 s'],
  ])('the slider of %s shows its value', async (slug, atFirst, value, shown) => {
    const page = await visit(`${slug}/?count=100`, { manualFrames: true });
    await eventually(() => page.innerText('output')).toBe(atFirst);
    await page.fill('[type=range]', value);
    expect(await page.innerText('output')).toBe(shown);
  });

  test('the cutscene’s slider shows the time as it plays', async () => {
    const page = await visit('cutscene/', { manualFrames: true });
    await page.evaluate('[0, 250, 250].forEach(frameAfter)');
    expect(await page.innerText('output')).toBe('0.50 s');
  });

  test.each([
    ['clips/', 'Hop'],
    ['sparks/?count=500', 'Wheel'],
    ['points/?count=500', 'Knot'],
  ])('a choice on a paused %s shows at once', async (path, name) => {
    const page = await visit(path, { reducedMotion: true });
    await pick(page, name);
    await expectMoving(page);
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

test('the light mixer’s switch plays the fade again, and shows what the tween moves', async () => {
  const page = await visit('lights/');
  // The first light of Prism is #ff6a4d to the power of 1.6, at 95%.
  await eventually(() => page.innerText('#target')).toBe('Float32Array [1.00, 0.25, 0.15, 0.95]');
  await eventually(() => page.innerText('#status')).toBe('Ready');
  const statusAfterSwitch = await page.getByRole('radio', { name: 'Proxy' }).evaluate((radio: HTMLElement) => {
    radio.click();
    return document.querySelector('#status')!.textContent;
  });
  expect(statusAfterSwitch).toBe('Fading');
  await eventually(() => page.innerText('#target')).toBe('Proxy { progress: 1.00 }');
});

describe('the pause menu', () => {
  const drop = (page: Page) =>
    page.$eval('#menu', (menu: HTMLElement) => {
      const stageTop = menu.parentElement!.getBoundingClientRect().top;
      return (menu.getBoundingClientRect().bottom - stageTop) / menu.offsetHeight;
    });

  test('freezes the game in the frame after the press, and lets it go as promptly', async () => {
    const page = await visit('pause-menu/', { manualFrames: true });
    // The game runs 10 m in 1,100 ms.
    await advance(page, 1120);
    await press(page, 'Menu');
    await advance(page, 20);
    expect(await readout(page)).toBe('10.0 m · timeScale 0');
    await advance(page, 480);
    expect(await readout(page)).toBe('10.0 m · timeScale 0');
    expect(await drop(page)).toBeCloseTo(1.45, 1);
    await press(page, 'Resume');
    await advance(page, 20);
    expect(await readout(page)).toBe('10.2 m · timeScale 1');
    await advance(page, 240);
    expect(await drop(page)).toBeCloseTo(0, 1);
  });

  test('turns round in mid-flight without a jump, and leaves twice as fast', async () => {
    const page = await visit('pause-menu/', { manualFrames: true });
    const dropAfter = (ms: number) => page.evaluate(`frameAfter(${ms})`).then(() => drop(page));
    await dropAfter(0);
    await page.keyboard.press('Escape');
    const [earlier, turn] = [await dropAfter(100), await dropAfter(50)];
    expect(turn).toBeGreaterThan(earlier);
    await page.keyboard.press('Escape');
    expect(await dropAfter(0)).toBeCloseTo(turn, 4);
    expect(await dropAfter(25)).toBeCloseTo(earlier, 4);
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

  test('only the controls that have something to do are enabled', async () => {
    const page = await visit('one-line/', { reducedMotion: true });
    const enabled = () => page.locator('#transport :enabled').allTextContents();
    await eventually(enabled).toEqual(['play', 'restart', 'complete', 'kill']);
    await press(page, 'complete');
    await eventually(enabled).toEqual(['restart', 'kill']);
    await press(page, 'kill');
    await eventually(enabled).toEqual([]);
    expect(await page.$eval('#transport button', (button) => +getComputedStyle(button).opacity)).toBeLessThan(0.6);
    await press(page, 'doMove');
    await eventually(enabled).toEqual(['pause', 'restart', 'complete', 'kill']);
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
    // The wait for a second digit ends only when the test says so.
    await page.evaluate(() => {
      globalThis.setTimeout = (callback) => void (globalThis.endWait = callback);
      globalThis.clearTimeout = () => (globalThis.endWait = undefined);
    });
    await page.fill('#number', '7');
    await eventually(() => resting(page)).toBe(7);
    await page.$eval('#ring', (ring) => {
      const passed = (globalThis.passed = new Set());
      new MutationObserver(() => passed.add(Number(ring.ariaValueNow))).observe(ring, { attributes: true });
    });
    for (const digits of ['10', '15']) {
      await page.fill('#number', '');
      await page.keyboard.type(digits);
      expect(await page.evaluate('typeof endWait')).toBe('undefined');
      await eventually(() => resting(page)).toBe(10);
    }
    expect(await page.textContent('#message')).toBe('The cards are numbered 1 to 14.');
    expect([7, 8, 9, 10]).toEqual(expect.arrayContaining(await page.evaluate('[...passed]')));
    await page.locator('#number').blur();
    expect(await page.inputValue('#number')).toBe('10');
    await page.fill('#number', '1');
    await page.evaluate('endWait()');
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

test('clips play by name with their events, and a file is played or refused', async () => {
  const page = await visit('clips/');
  const upload = (text: string) => page.setInputFiles('#file', jsonFile(text));
  await expectPauseToWork(page);
  await pick(page, 'Hop');
  await eventually(() => readout(page)).toMatch(/^Hop · event "(takeOff|land)"$/);
  const clip = JSON.parse(readFileSync('examples/clips/hop.json', 'utf8'));
  expect(await page.locator('#keys dt').allTextContents()).toEqual(clip.tracks.map(({ path }) => path));

  await upload('not a clip');
  await eventually(() => page.innerText('#problem')).toContain('mine.json');
  await upload('[]');
  await eventually(() => page.innerText('#problem')).toBe('mine.json holds no clips');
  await upload(JSON.stringify({ ...clip, name: '<b>Mine</b>' }));
  await eventually(() => readout(page)).toMatch(/^<b>Mine<\/b>/);
  expect(await page.textContent('#problem')).toBe('');
  await expectMoving(page);
});

test('the editor opens on the page’s clips and robot, keeps edits, and leads back to where they play', async () => {
  const page = await visit('clips/', { reducedMotion: true });
  const toEditor = () => page.getByRole('link', { name: '1. Change it in the editor' }).click();
  await pick(page, 'Hop');
  await toEditor();
  const name = page.getByLabel('Clip name');
  await eventually(() => name.inputValue()).toBe('Hop');
  await page.getByText('robot.gltf').first().waitFor();
  await name.fill('Jig');
  await name.press('Enter');
  await page.waitForSelector('.save-state.dirty[data-kept=true]');

  // Neither a reload nor the link throws the edit away.
  await page.reload();
  await eventually(() => name.inputValue()).toBe('Jig');
  await page.waitForSelector('.save-state.dirty[data-kept=true]');
  await press(page, 'Back');
  await page.waitForSelector('#edit[href*=back]');
  await toEditor();
  await page.getByRole('button', { name: 'Discard the edits and open' }).waitFor();
  expect(await name.inputValue()).toBe('Jig');

  const file = await saved(page, 'button[aria-label=Save]');
  expect(JSON.parse(file).map(({ name }) => name)).toEqual(['Jig', 'Dance', 'Idle']);
  await press(page, 'Back');
  await page.waitForSelector('#edit[href*=back]');
  await page.setInputFiles('#file', jsonFile(file));
  await eventually(() => readout(page)).toMatch(/^Jig/);
  await expectMoving(page);
  await pick(page, 'Idle (6)');
  expect(await readout(page)).toMatch(/^Idle/);
});

test.each(['https://elsewhere.invalid/', '//elsewhere.invalid/', 'javascript:void 0', 'http://['])(
  'the editor has no Back button for %s, which is no page of its site',
  async (back) => {
    const page = await visit(`editor/#${new URLSearchParams({ back })}`);
    await page.getByLabel('Clip name').waitFor();
    expect(await page.getByRole('button', { name: 'Back', exact: true }).count()).toBe(0);
  },
);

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
