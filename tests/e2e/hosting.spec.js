// The built site: its weight, and the hosts and frames in which it must run.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, test } from './support/fixtures.js';
import { expectPage } from './support/game.js';
import { DIST, SUB_PATH, readDist } from './support/host.js';
import { expectToPlay, stateOf, untilPlayable, visitAndStore } from './support/page.js';
import { digest, hashedNames, nameOfType } from './support/versions.js';

const MOST_REQUESTS = 5;
/** It keeps the game from growing unnoticed. */
const MOST_GZIPPED_BYTES = 320_000;

// crc-catalog is a crate with no licence file.
const CREDITS = ['GNU Unifont', 'SIL OPEN FONT LICENSE', 'wasm-bindgen-', 'rand-', 'crc-catalog-'];

const POLICY = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'`;

test('it is playable within the budget of requests and bytes', {
  tag: '@unix',
}, async ({ page, host }) => {
  await visitAndStore(page);
  // The worker is asked for once the game is playable. The icon counts whenever it comes.
  const untilWorker = host.requests.slice(0, host.requests.indexOf(`${SUB_PATH}service-worker.js`));
  const icon = `${SUB_PATH}icon.svg`;
  const requests = untilWorker.includes(icon) ? untilWorker : [...untilWorker, icon];

  const sizes = requests.map((path) => {
    const input = host.files.get(path === SUB_PATH ? `${path}index.html` : path);
    return execFileSync('gzip', ['-9'], { input }).length;
  });
  expect(requests.length, requests.join(' ')).toBeLessThanOrEqual(MOST_REQUESTS);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test('no file gives away the home folder of whoever built it', () => {
  const crates = join(homedir(), '.cargo');
  const telling = [...readDist()].filter(([, bytes]) => bytes.includes(crates));
  expect(telling.map(([name]) => name)).toEqual([]);
});

test('the module is downloaded once, without waiting for the script', async ({ page, host }) => {
  host.headers['Cache-Control'] = 'no-store';
  const release = host.hold(SUB_PATH + nameOfType(readDist(), '.js'));
  await page.goto('./', { waitUntil: 'commit' });
  await expect.poll(() => host.moduleDownloads).toBe(1);
  release();
  await untilPlayable(page);
  expect(host.moduleDownloads).toBe(1);
});

test('a link has a preview, whose picture no player downloads', async ({ page, host }) => {
  await visitAndStore(page);
  expect(host.requests.join(' ')).not.toContain('preview.png');

  const tag = (name) =>
    page.locator(`meta[property="${name}"], meta[name="${name}"]`).getAttribute('content');
  expect(await tag('og:title')).toContain('Snake');
  expect(await tag('twitter:card')).toBe('summary_large_image');
  expect(await tag('og:image')).toMatch(/(^|\/)preview\.png$/);
  const size = [await tag('og:image:width'), await tag('og:image:height')].map(Number);
  expect(await page.evaluate(async () => {
    const picture = Object.assign(new Image(), { src: 'preview.png' });
    await picture.decode();
    return [picture.width, picture.height];
  })).toEqual(size);
});

test('a visit to the full game does not download the small one', async ({ page, host }) => {
  await visitAndStore(page);
  expect(host.files.has(`${SUB_PATH}mini.html`)).toBe(true);
  expect(host.requests.join(' ')).not.toContain('mini.html');
});

test('script, style and module are named after their contents', () => {
  const files = readDist();
  expect(hashedNames(files)).toHaveLength(3);
  for (const name of hashedNames(files)) expect(name).toContain(digest(files.get(name)));
});

test('every build carries the notices', () => {
  for (const file of ['notices.txt', 'snake.html', '../www/pkg/notices.txt']) {
    const text = readFileSync(new URL(file, DIST), 'utf8');
    for (const part of CREDITS) {
      expect(text.includes(part), `${file} mentions ${part}`).toBe(true);
    }
  }
});

for (const folder of ['/', '/a b/蛇/']) {
  test(`it plays offline after one visit to ${folder}`, async ({ page, host }) => {
    host.upload(readDist(), encodeURI(folder));
    await visitAndStore(page, folder);
    await host.stop();
    await page.goto(`${folder}index.html?edition=star`);
    await expectToPlay(page);
    expect((await stateOf(page)).edition).toBe('star');
  });
}

test('it plays offline if the host redirects index.html and optimizes pictures', async (
  { page, host },
) => {
  host.redirects.set(`${SUB_PATH}index.html`, SUB_PATH);
  host.files.set(`${SUB_PATH}icon-512.png`, host.files.get(`${SUB_PATH}icon-192.png`));
  await visitAndStore(page);
  await host.stop();
  await page.reload();
  await expectToPlay(page);
});

test('it plays under a strict Content-Security-Policy, offline too', async ({ page, host }) => {
  host.headers['Content-Security-Policy'] = POLICY;
  await visitAndStore(page);
  expect(host.moduleDownloads).toBe(1);
  await host.stop();
  const response = await page.reload();
  expect(response.headers()['content-security-policy']).toBe(POLICY);
  await expectToPlay(page);
});

test('the stored game loads though a local server never answers', async ({ page, host }) => {
  await visitAndStore(page);
  for (const path of host.files.keys()) host.hold(path);
  await page.reload();
  await expectToPlay(page);
});

test('it plays behind a login that is in the address', async ({ page, host }) => {
  host.login = 'user:pw';
  await page.goto(`${host.url.replace('//', `//${host.login}@`)}#level=3`);
  await untilPlayable(page);
  await expect(page.locator('#title')).toContainText('3');
  await page.keyboard.press('Escape');
  await expectPage(page, 'Snake');
  expect(await page.evaluate(() => location.hash)).toBe('');
  await expectToPlay(page);
});

test('it plays in a browser without service workers', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('./');
  await expectToPlay(page);
});

test('it plays on a host that forbids workers', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/worker-src/);
  host.headers['Content-Security-Policy'] = `worker-src 'none'`;
  await page.goto('./');
  await expectToPlay(page);
});

test('it can be installed as an app', async ({ host, launchOptions }, testInfo) => {
  // Playwright's usual contexts are private windows, from which nothing can be installed.
  const profile = testInfo.outputPath('profile');
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  const page = await context.newPage();
  await visitAndStore(page, host.url);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { url, errors } = await devtools.send('Page.getAppManifest');
  await context.close();
  expect({ url, errors, installabilityErrors })
    .toEqual({ url: `${host.url}manifest.json`, errors: [], installabilityErrors: [] });
});

test.describe('in a frame', () => {
  /** Opens a long article that embeds the game, and clicks the game's corner. */
  async function embed(page, host, attributes) {
    host.files.set('/article.html', `<!doctype html><title>Article</title><input>
      <iframe ${attributes} width="900" height="560"></iframe><div style="height: 400vh"></div>`);
    await page.goto('/article.html');
    const [frame] = page.mainFrame().childFrames();
    await untilPlayable(frame);
    await clickCorner(frame);
    return frame;
  }

  function clickCorner(frame) {
    return frame.locator('.screen').click({ position: { x: 2, y: 2 } });
  }

  test('arrows and Space leave the host page where it is', async ({ page, host }) => {
    const frame = await embed(page, host, `src="${SUB_PATH}"`);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowUp');
    await expectToPlay(page, frame);
    // The second press of a key that is down is a repeat, as from a held key.
    for (const key of ['ArrowDown', 'Space']) {
      await page.keyboard.down(key);
      await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    expect((await stateOf(frame)).phase).toBe('paused');
    await page.keyboard.press('ArrowDown');
    // Scrolling by key is animated, so it would take a moment to show.
    await page.waitForTimeout(300);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a click gives the keys back to the game', async ({ page, host }) => {
    const frame = await embed(page, host, `src="${SUB_PATH}"`);
    await expectToPlay(page, frame);
    await page.locator('input').click();
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await stateOf(frame)).phase).toBe('paused');

    await clickCorner(frame);
    await page.keyboard.press('Escape');
    expect((await stateOf(frame)).outcome).toBe('quit');
  });

  test('snake.html plays in a sandbox, with no storage', async ({ page, host }) => {
    const frame = await embed(page, host, `src="${SUB_PATH}snake.html" sandbox="allow-scripts"`);
    await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
    await expectToPlay(page, frame);
  });

  test('the site plays in a sandbox, given a CORS header', async ({ page, host }) => {
    host.headers['Access-Control-Allow-Origin'] = '*';
    const frame = await embed(page, host, `src="${SUB_PATH}" sandbox="allow-scripts"`);
    await expectToPlay(page, frame);
  });

  for (const [width, height] of [[320, 568], [844, 390]]) {
    test(`the documented snippet fits a window of ${width}×${height}`, async ({ page, host }) => {
      const manual = readFileSync(new URL('../docs/hosting.md', DIST), 'utf8');
      const [snippet] = manual.match(/<iframe.*?<\/iframe>/s);
      host.files.set('/article.html', `<!doctype html><body style="margin: 0">
        ${snippet.replace('https://example.com/snake/', SUB_PATH)}`);
      await page.setViewportSize({ width, height });
      await page.goto('/article.html');
      expect(await page.locator('iframe').boundingBox())
        .toEqual({ x: 0, y: 0, width: Math.min(width, 900), height: Math.min(height, 560) });

      const [frame] = page.mainFrame().childFrames();
      await untilPlayable(frame);
      await clickCorner(frame);
      await expectToPlay(page, frame);
    });
  }
});
