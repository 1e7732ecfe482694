import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { pages } from '../../examples/site/pages.mjs';
import { entries } from '../../scripts/entries.mjs';
import { tokensOf } from '../docs/pages';
import { installPackage } from '../package/installed-package';
import { builtSite } from './built-site';
import { eventually, press, serveGallery, site, visit } from './gallery';

serveGallery(builtSite);

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `manual/${name.replace(/md$/, 'html')}`);
const TWEEN = 'api/tweenlane/classes/Tween.html';

const pathOf = (page: Page) => page.url().replace(site, '');
const widthOf = (page: Page) =>
  page.evaluate(() => document.fonts.ready.then(() => document.body.parentElement!.scrollWidth));

/** Follows every link from the home page. Gives the pages that it reached, and the links that lead nowhere. */
const crawl = (page: Page) =>
  page.evaluate(async (site) => {
    const links = new Map([[site, 'the start']]);
    const files = new Map<string, { ok: boolean; ids?: Set<string> }>();
    const broken: string[] = [];
    for (const [link, from] of links) {
      const [file, anchor] = link.split('#');
      if (!files.has(file)) {
        const response = file.startsWith(site) ? await fetch(file) : undefined;
        const isPage = response?.ok && response.headers.get('content-type')?.includes('html');
        const html = new DOMParser().parseFromString(isPage ? await response!.text() : '', 'text/html');
        const ids = isPage ? new Set([...html.querySelectorAll('[id]')].map(({ id }) => id)) : undefined;
        files.set(file, { ok: Boolean(response?.ok), ids });
        for (const element of html.querySelectorAll('[href], [src]')) {
          const url = new URL(element.getAttribute('href') ?? element.getAttribute('src')!, file);
          url.search = '';
          // A reader may choose to leave the site. Nothing else may.
          const isWayOut = element.matches('a') && url.origin !== location.origin;
          if (!isWayOut && url.protocol !== 'data:' && !links.has(url.href)) links.set(url.href, file);
        }
      }
      const { ok, ids } = files.get(file)!;
      if (!ok || (anchor && !ids?.has(decodeURIComponent(anchor)))) broken.push(`${link} on ${from}`);
    }
    return { broken, reached: [...files].filter(([, { ids }]) => ids).map(([file]) => file.replace(site, '')) };
  }, site);

let crawled: Awaited<ReturnType<typeof crawl>>;
const wholeSite = async () => (crawled ??= await crawl(await visit('search/')));

describe('the home page', () => {
  test.each([
    [1280, 720],
    [360, 740],
  ])('has the install line and all of the first program on a screen of %i by %i', async (width, height) => {
    const page = await visit('', { reducedMotion: true });
    await page.setViewportSize({ width, height });
    expect(await widthOf(page)).toBe(width);
    const blocks = await page.$$eval('.hero pre', (blocks) =>
      blocks.map((pre) => pre.getBoundingClientRect().bottom <= innerHeight && pre.scrollWidth <= pre.clientWidth),
    );
    expect(blocks).toEqual([true, true]);
  });

  test('has the README’s install line, and a program that prints what it says with the packed package', async () => {
    const page = await visit('', { reducedMotion: true });
    const [line, program] = await page.locator('.hero pre').allTextContents();
    expect(line).toBe(tokensOf('README.md', 'code')[0].text);
    const { stdout, stderr } = installPackage().run('first.mjs', program);
    expect({ stdout, stderr }).toEqual({ stdout: `${program.split('// ').at(-1)}\n`, stderr: '' });
  });
});

describe('links', () => {
  test('every link, anchor, script, style and picture of every page is there', async () => {
    expect((await wholeSite()).broken).toEqual([]);
  });

  test('every page of the manual, every example and the editor can be reached from the home page', async () => {
    const all = [...MANUAL.filter((path) => !path.endsWith('index.html')), ...pages.map(({ slug }) => `${slug}/`)];
    expect((await wholeSite()).reached).toEqual(expect.arrayContaining([...all, 'manual/', 'editor/']));
  });

  test.each(['', 'manual/guide.html', TWEEN, 'gallery/', 'eases/', 'editor/', 'search/'])(
    'the header of /%s leads to every other part, and fits a phone',
    async (path) => {
      const page = await visit(path, { reducedMotion: true });
      if (path === 'editor/') await page.waitForSelector('.workspace');
      expect(await widthOf(page)).toBe(360);
      const links = await page.locator('.masthead a').all();
      const targets = await Promise.all(links.map((link) => link.evaluate(({ href }: HTMLAnchorElement) => href)));
      expect(targets).toEqual(['', 'manual/', 'api/', 'gallery/', 'editor/', 'search/'].map((part) => site + part));
      for (const link of links) await link.click({ trial: true });
    },
  );

  test('a link to a source file shows that file', async () => {
    const page = await visit('manual/architecture.html');
    await page.locator('article a[href$="/src/core/module.ts.html"]').first().click();
    await page.waitForURL('**/module.ts.html');
    expect(await page.textContent('article pre')).toBe(readFileSync('src/core/module.ts', 'utf8').trimEnd());
  });
});

describe('the manual', () => {
  test('every page loads quietly, with the samples of its file', async () => {
    const page = await visit('manual/');
    for (const path of MANUAL) {
      await page.goto(site + path);
      const samples = tokensOf(path.replace('manual', 'docs').replace(/html$/, 'md'), 'code');
      expect(await page.locator('article pre').allTextContents(), path).toEqual(samples.map(({ text }) => text));
    }
  });

  test('no page of it or of the reference is wider than a phone', async () => {
    const paths = (await wholeSite()).reached.filter((path) => /^(manual|api|repository)\//.test(path));
    const page = await visit('manual/guide.html');
    await widthOf(page);
    // They share their styles, and to swap the text is much quicker than to load each.
    const tooWide = await page.evaluate(
      async (urls) => {
        const found: string[] = [];
        for (const url of urls) {
          const html = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
          for (const image of html.querySelectorAll('img')) image.src = new URL(image.getAttribute('src')!, url).href;
          document.body.replaceWith(html.body);
          await Promise.all([...document.images].map((image) => image.decode()));
          if (document.documentElement.scrollWidth > 360) found.push(url);
        }
        return found;
      },
      paths.map((path) => site + path),
    );
    expect(tooWide).toEqual([]);
  });

  test('a phone’s menu has the groups of the contents, closes, and leads to a page', async () => {
    const page = await visit('manual/guide.html');
    const menu = page.locator('#sidebar');
    expect(await menu.isVisible()).toBe(false);
    await press(page, 'Contents');
    const groups = tokensOf('docs/index.md', 'heading').filter(({ depth }) => depth === 2);
    expect(await menu.getByRole('heading').allTextContents()).toEqual(groups.map(({ text }) => text));
    await page.touchscreen.tap(340, 300);
    await menu.waitFor({ state: 'hidden' });
    await press(page, 'Contents');
    await menu.locator('a[href$="/baking.html"]').click();
    await page.waitForURL('**/manual/baking.html');
    expect(await menu.locator('[aria-current]').getAttribute('href')).toMatch(/baking\.html$/);
    await page.setViewportSize({ width: 1280, height: 720 });
    await menu.waitFor({ state: 'visible' });
  });

  test.each(['', 'manual/guide.html'])('a sample’s button on /%s copies it', async (path) => {
    const initScript = () => void (navigator.clipboard.writeText = async (text) => void (globalThis.copied = text));
    const page = await visit(path, { initScript, reducedMotion: true });
    await page.locator('.copy').first().click();
    await eventually(() => page.evaluate('globalThis.copied')).toBe(await page.locator('pre').first().textContent());
  });
});

describe('the reference', () => {
  const allNames = async (page: Page): Promise<{ title: string; place: string; address: string }[]> =>
    (await page.request.get(`${site}api/names.json`)).json();

  test('has every entry in its table, and all that each exports', async () => {
    const page = await visit('api/');
    expect(await page.locator('td:first-child a').allTextContents()).toEqual(
      expect.arrayContaining(Object.keys(entries)),
    );
    const names = await allNames(page);
    for (const entry of Object.keys(entries)) {
      const listed = names.filter(({ place }) => place === entry).map(({ title }) => title);
      expect(listed, entry).toEqual(expect.arrayContaining(Object.keys(await import(entry))));
    }
  });

  test('has a heading for each name and member, at the address that the search gives', async () => {
    const page = await visit('api/');
    const misplaced = await page.evaluate(
      async ({ names, site }) => {
        const documents = new Map<string, Document>();
        const found: string[] = [];
        for (const { title, address } of names) {
          const [file, id] = address.split('#');
          if (!documents.has(file))
            documents.set(file, new DOMParser().parseFromString(await (await fetch(site + file)).text(), 'text/html'));
          const heading = id ? documents.get(file)!.getElementById(id) : documents.get(file)!.querySelector('h1');
          if (!heading?.textContent!.startsWith(title.split('.').at(-1)!)) found.push(`${title} at ${address}`);
        }
        return found;
      },
      { names: await allNames(page), site },
    );
    expect(misplaced).toEqual([]);
  });

  test('has the members that are inherited or known through a constant, and none that is internal', async () => {
    const names = (await allNames(await visit('api/'))).map(({ title, place }) => `${place} ${title}`);
    const members = ['tweenlane Timeline.seek', 'tweenlane Ease.cubicOut', 'tweenlane/createjs Tween.get'];
    expect(names).toEqual(expect.arrayContaining([...members, 'tweenlane/tween.js Tween.start']));
    expect(names.filter((name) => /\._|\$|Members| (Playable|Container)\b/.test(name))).toEqual([]);
    const shortened = Object.keys(JSON.parse(readFileSync('build/short-names.json', 'utf8')));
    expect(names.filter((name) => shortened.includes(name.split('.').at(-1)!))).toEqual([]);
  });

  test('shows a signature with links to its types, and the doc comment', async () => {
    const page = await visit('api/tweenlane/functions/bake.html');
    expect(await page.innerText('blockquote')).toBe('bake(animation: AbstractTween, options?: BakeOptions): Baked');
    await page.click('blockquote >> text=BakeOptions');
    await page.waitForURL('**/BakeOptions.html');
    expect(await page.textContent('#fps + blockquote + p')).toBe('Frames a second. Default: 60.');
  });
});

describe('search', () => {
  async function search(query: string) {
    const page = await visit('search/');
    await page.fill('#query', query);
    await page.getByRole('status').getByText(`for “${query}”`).waitFor();
    return page;
  }

  test.each([
    ['content security policy', '#manual', /^manual\/installing\.html#content-security-policy$/],
    ['compositor', '#manual', /^manual\/compositor\.html/],
    ['draggable', '#manual', /^manual\/drag\.html/],
    ['splitText', '#api', /^api\/tweenlane\/text\/functions\/splitText\.html$/],
    ['timeline', '#api', /^api\/tweenlane\/classes\/Timeline\.html$/],
    ['killAll()', '#api', /^api\/tweenlane\/classes\/Engine\.html#killall$/],
    ['Tween.seek', '#api', /^api\/tweenlane\/classes\/Tween\.html#seek$/],
  ])('the first result for %s in %s is the right place', async (query, list, address) => {
    const page = await search(query);
    await page.locator(`${list} a`).first().click();
    await page.waitForSelector('article');
    expect(pathOf(page)).toMatch(address);
  });

  test('a key opens it, Enter opens the first result, and Back returns to the results', async () => {
    const page = await visit(TWEEN);
    await page.keyboard.press('/');
    await page.waitForURL('**/search/');
    await page.waitForSelector('#query:focus');
    await page.keyboard.type('compositor');
    await page.keyboard.press('Enter');
    await page.waitForURL(/manual\/compositor\.html/);
    await page.goBack();
    await page.waitForSelector('#manual a');
    expect(await page.inputValue('#query')).toBe('compositor');
    expect(await widthOf(page)).toBe(360);
  });

  test('says so when it finds nothing', async () => {
    const page = await search('"<zzzz>"');
    expect(await page.innerText('[role=status]')).toBe('Nothing found for “"<zzzz>"”');
  });
});
