// `cargo xtask play`, as a newcomer runs it.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '../e2e/support/fixtures.js';
import { readDist } from '../e2e/support/host.js';
import { expectToPlay, untilPlayable, visitAndStore } from '../e2e/support/page.js';

// Each of these rebuilds www/pkg, so they take turns, in the one stage that does not read it.
test.describe.configure({ mode: 'default' });

const ROOT = new URL('../../', import.meta.url);

function playArguments(host) {
  return ['xtask', 'play', '--no-open', '--port', new URL(host.origin).port];
}

/** Gives the test host's port to `cargo xtask play`, and returns the address that it prints. */
async function playInPlaceOf(host, processes) {
  await host.stop();
  const [address] = await processes
    .startAndAwait(/http:\/\/127\.0\.0\.1:\d+\//, 'cargo', playArguments(host), { cwd: ROOT });
  return address;
}

test('it serves the sources, playable and with no worker', async ({ page, host, processes }) => {
  const response = await page.goto(`${await playInPlaceOf(host, processes)}?seed=1`);
  await expectToPlay(page);
  expect(response.headers()['cache-control']).toBe('no-store');
  await expect(page.locator('script[src="main.js"]')).toBeAttached();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('a reload builds the module again', async ({ page, host, processes }) => {
  await page.goto(await playInPlaceOf(host, processes));
  await untilPlayable(page);
  writeFileSync(new URL('www/pkg/snake_bg.wasm', ROOT), 'stale');
  await page.reload();
  await expectToPlay(page);
});

test('a dist/ once stored from that port never shows', async ({ page, host, processes }) => {
  host.upload(readDist(), '/');
  await visitAndStore(page, '/');
  const response = await page.goto(await playInPlaceOf(host, processes));
  expect(await response.text()).toContain('src="main.js"');
});

test('a worker that another site left on that port retires', async ({ page, host, processes }) => {
  host.upload([
    ['index.html', `<script>navigator.serviceWorker.register('sw.js')</script>`],
    ['sw.js', `onfetch = (event) => event.respondWith(new Response('another site'))`],
  ], '/');
  await page.goto('/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto(await playInPlaceOf(host, processes));
  await untilPlayable(page);
});

test('a port that is taken is explained', ({ host }) => {
  const { status, stderr } = spawnSync('cargo', playArguments(host), { cwd: ROOT });
  expect(status).toBe(1);
  expect(stderr.toString()).toMatch(/cannot serve on port \d+.*--port/);
});
