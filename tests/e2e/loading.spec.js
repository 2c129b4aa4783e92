// The page plays, or says what to do. It is never blank.

import { expect, test } from './support/fixtures.js';
import { DIST, SUB_PATH, readDist } from './support/host.js';
import { expectToPlay, expectTrouble } from './support/page.js';
import { nameOfType } from './support/versions.js';

const WASM = SUB_PATH + nameOfType(readDist(), '.wasm');

for (const type of ['application/octet-stream', 'text/plain']) {
  test(`it plays when the module is sent as ${type}`, async ({ page, host }) => {
    host.contentTypes['.wasm'] = type;
    await page.goto('./');
    await expectToPlay(page);
  });
}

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
      await expectTrouble(page, /JavaScript/);
    });
  }
});

for (const file of ['index.html', '../www/index.html']) {
  test(`${file} opened from disk points to snake.html`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/CORS/, /ERR_FAILED/);
    await page.goto(new URL(file, DIST).href);
    await expectTrouble(page, /snake\.html/);
  });
}

test('snake.html plays from disk and asks for nothing else', async ({ page }) => {
  const file = new URL('snake.html', DIST).href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(file);
  await expectToPlay(page);
  expect(requests).toEqual([file]);
});
