// The page plays, or says what to do. It is never blank.

import { expect, test } from './support/fixtures.js';
import { DIST, SUB_PATH, readDist } from './support/host.js';
import { expectToPlay, expectTrouble } from './support/page.js';
import { nameOfType } from './support/versions.js';

const WASM = SUB_PATH + nameOfType(readDist(), '.wasm');
const SCRIPT = SUB_PATH + nameOfType(readDist(), '.js');

/** Expects the page itself, with no help from its script, to show `advice`, in Chinese too. */
async function expectAdvice(page, advice) {
  const message = page.locator('#loading p').filter({ hasText: advice });
  await expect(message).toBeVisible();
  await expect(message).toBeInViewport();
  expect(await message.textContent()).toMatch(/\p{Script=Han}/u);
}

/** Some advice is held back for seconds by an animation. */
function skipDelays(page) {
  return page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
}

for (const [part, path] of Object.entries({ script: SCRIPT, module: WASM })) {
  test(`a slow ${part} shows a sign of loading, and blames nothing`, async ({ page, host }) => {
    const release = host.hold(path);
    // With no query, a newcomer would get the home page while the module loads.
    await page.goto('./?seed=1', { waitUntil: 'commit' });
    await expectAdvice(page, 'Loading');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await skipDelays(page);
    expect(await page.locator('main').innerText()).not.toMatch(/JavaScript|did not load/);

    release();
    await expectToPlay(page);
    await expect(page.locator('#loading')).toHaveCount(0);
  });
}

test('a page served without its slash names the slash', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404/, /MIME type/);
  const withoutSlash = SUB_PATH.slice(0, -1);
  host.files.set(withoutSlash, host.files.get(`${SUB_PATH}index.html`));
  await page.goto(`${withoutSlash}?edition=star`);
  await expectAdvice(page, 'add a slash (/)');
  expect(await page.locator('main').innerText()).not.toMatch(/JavaScript|Loading/);
});

test('a missing script is explained', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404/);
  host.files.delete(SCRIPT);
  await page.goto('./');
  await expectAdvice(page, 'If this stays, reload');
});

test('it plays when the module is sent with the wrong content type', async ({ page, host }) => {
  host.contentTypes['.wasm'] = 'text/plain';
  await page.goto('./');
  await expectToPlay(page);
});

test('a missing module is explained', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404/);
  host.files.delete(WASM);
  await page.goto('./');
  await expectTrouble(page, /did not load.*reload/);
});

test('a module cut short is explained, and not kept by the HTTP cache', async ({ page, host }) => {
  const whole = host.files.get(WASM);
  host.headers['Cache-Control'] = 'max-age=31536000, immutable';
  host.files.set(WASM, whole.subarray(0, whole.length / 2));
  await page.goto('./');
  await expectTrouble(page, /did not load.*reload/);

  host.files.set(WASM, whole);
  await page.reload();
  await expectToPlay(page);
});

test('WebAssembly being off is explained', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expectTrouble(page, /needs WebAssembly/);
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  for (const file of ['index.html', 'snake.html']) {
    test(`${file} asks for it`, async ({ page }) => {
      await page.goto(file);
      await expect(page.locator('#no-script')).toBeInViewport();
      expect(await page.locator('#no-script').innerText()).toMatch(/needs JavaScript.*需要/s);
    });
  }
});

test('index.html opened from disk points to snake.html', async ({ page, expectedErrors }) => {
  expectedErrors.push(/CORS/, /ERR_FAILED/);
  await page.goto(new URL('index.html', DIST).href);
  await skipDelays(page);
  await expectAdvice(page, 'open snake.html');
});

test('snake.html plays from disk and asks for nothing else', async ({ page }) => {
  const file = new URL('snake.html', DIST).href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(file);
  await expectToPlay(page);
  expect(requests).toEqual([file]);
});
