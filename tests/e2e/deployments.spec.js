// Version A is live, and B is deployed over it, whole or in part. One of them runs, never a mix.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { DIST, SUB_PATH, readDist } from './support/host.js';
import {
  expectToPlay, expectTrouble, stateOf, untilPlayable, visitAndStore,
} from './support/page.js';
import { hashedNames, nameOfType, nextVersion } from './support/versions.js';

const A = readDist();
const B = nextVersion(A);
const C = nextVersion(B);

/** Chromium updates a worker only when it has nothing better to do. */
const UNTIL_IDLE = { timeout: 30_000 };

const withFile = (name, contents) => new Map([...B, [name, contents]]);
const without = (name) => new Map([...B].filter(([other]) => other !== name));
const WASM = nameOfType(B, '.wasm');

/** loading.spec.js has what a newcomer sees when the script or the module is missing or cut. */
const HALVES_OF_B = {
  'no style sheet': without(nameOfType(B, '.css')),
  'a web page in place of the module': withFile(WASM, B.get('index.html')),
};

/** Replaces all that is in the game's folder, as many hosts do. */
function deploy(host, files) {
  for (const path of host.files.keys()) if (path.startsWith(SUB_PATH)) host.files.delete(path);
  host.upload(files);
}

/** Has the browser look for an update now, and waits until it has succeeded or failed. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
  });
}

/** Opens the game and returns the names of the script, style sheet and module that it runs on. */
async function filesInUse(page, url = './') {
  await page.goto(url);
  await untilPlayable(page);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource')
    .filter(({ responseStatus }) => responseStatus === 200)
    .map(({ name }) => name));
  return hashedNames(new Set(urls.map((each) => each.split('/').pop())));
}

function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}

/**
 * Playwright attaches a debugger to every worker. With one attached, Chromium never finishes
 * a visit that begins just as one worker takes over from another.
 */
async function stayAwayUntilUpdated(page, host) {
  host.files.set('/elsewhere.html', '<!doctype html><title>Elsewhere</title>');
  await page.goto('/elsewhere.html');
  await expect.poll(() => page.evaluate(async (folder) => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration(folder);
    return (installing ?? waiting ?? active).state;
  }, SUB_PATH), UNTIL_IDLE).toBe('activated');
}

async function expectVersion(page, files, url) {
  expect(await filesInUse(page, url)).toEqual(hashedNames(files));
}

test('B arrives by itself after a visit, and then plays offline', async ({ page, host }) => {
  await visitAndStore(page);
  deploy(host, B);
  await expectVersion(page, A);
  await expect.poll(() => cacheNames(page), UNTIL_IDLE).toHaveLength(2);
  await stayAwayUntilUpdated(page, host);
  await expectVersion(page, B);
  await host.stop();
  await expectVersion(page, B);
  await expectToPlay(page);
});

test('one short visit is enough to fetch B', async ({ page, host }) => {
  await visitAndStore(page);
  deploy(host, B);
  // A browser's own check comes some time after a visit. This tells it from the page's.
  await page.addInitScript(() => {
    const { update } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.update = function () {
      return (window.updating = update.call(this));
    };
  });
  await expectVersion(page, A);
  await page.waitForFunction(() => window.updating);
  await expect.poll(() => cacheNames(page), UNTIL_IDLE).toHaveLength(2);
});

test('an update does not interrupt a game', async ({ page, host }) => {
  await visitAndStore(page);
  await page.goto('./?walls=wrap');
  await expectToPlay(page);
  const pageStart = await page.evaluate(() => performance.timeOrigin);

  deploy(host, B);
  await update(page);
  const { steps } = await stateOf(page);
  await page.waitForFunction((before) => snake.state().steps > before + 2, steps);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(pageStart);
  await expectVersion(page, B);
});

const BROKEN_UPDATES = {
  ...HALVES_OF_B,
  'the page of A': withFile('index.html', A.get('index.html')),
  'half a page': withFile('index.html', B.get('index.html').slice(0, -50)),
};

for (const [fault, half] of Object.entries(BROKEN_UPDATES)) {
  test(`B with ${fault} leaves A running until B is whole`, async ({ page, host }) => {
    await visitAndStore(page);
    deploy(host, half);
    await update(page);
    await expectVersion(page, A);
    await host.stop();
    await expectVersion(page, A);

    await host.start();
    deploy(host, B);
    // A check that began while the host was down may still be failing.
    await expect(async () => {
      await update(page);
      await expectVersion(page, B);
    }).toPass();
  });
}

for (const [fault, half] of Object.entries(HALVES_OF_B)) {
  test(`B with ${fault} tells a newcomer to reload`, async ({ page, host, expectedErrors }) => {
    expectedErrors.push(/404/);
    deploy(host, half);
    await page.goto('./');
    await expectTrouble(page, /reload/i);

    deploy(host, B);
    await expectVersion(page, B);
  });
}

test('without a worker, the HTTP cache gives A whole, then B whole', async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  host.headers['Cache-Control'] = 'max-age=600';
  await expectVersion(page, A);
  await page.goto('about:blank');
  deploy(host, B);
  await expectVersion(page, A);
  await page.reload();
  await expectVersion(page, B);
});

test('the HTTP cache does not hold an update back', async ({ page, host }) => {
  host.headers['Cache-Control'] = 'max-age=600';
  await visitAndStore(page);
  deploy(host, B);
  await update(page);
  await expectVersion(page, B);
});

test('only two versions are kept, and going back to A works', async ({ page, host }) => {
  await visitAndStore(page);
  for (const files of [B, C, A]) {
    deploy(host, files);
    await update(page);
    await expectVersion(page, files);
    expect(await cacheNames(page)).toHaveLength(2);
  }
});

test('other things on the origin are untouched', async ({ page, host }) => {
  const secondCopy = `${SUB_PATH}archive/`;
  host.upload(A, secondCopy);
  await visitAndStore(page, secondCopy);
  await page.evaluate(async () => (await caches.open('blog')).put('/post', new Response('kept')));
  await visitAndStore(page);
  for (const files of [B, C]) {
    deploy(host, files);
    await update(page);
  }

  for (const text of ['first draft', 'second draft']) {
    host.upload([['neighbour.html', text]]);
    await page.goto('neighbour.html');
    await expect(page.locator('body')).toHaveText(text);
  }
  expect(await page.evaluate(async () => (await caches.match('/post')).text())).toBe('kept');
  await host.stop();
  await expectVersion(page, A, secondCopy);
  await expectVersion(page, C);
});

test('offline play comes back after a neighbour empties every cache', async ({ page, host }) => {
  await visitAndStore(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await expectVersion(page, A);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('index.html'))))
    .toBe(true);
  await host.stop();
  await expectVersion(page, A);
});

test.describe('when the game leaves its folder', () => {
  const NEW_FOLDER = '/arcade/snake/';
  const RETIRING_WORKER = readFileSync(new URL('../xtask/src/retiring-worker.js', DIST));

  /** Stores A in the old folder, beside a neighbour's cache, and uploads B to the new folder. */
  test.beforeEach(async ({ page, host, expectedErrors }) => {
    expectedErrors.push(/redirect/, /404/);
    await visitAndStore(page);
    await page.evaluate(() => caches.open('blog').then(() => {}));
    host.upload(B, NEW_FOLDER);
  });

  async function expectOldFolderForgotten(page) {
    await expect(async () => {
      const names = await cacheNames(page);
      const scopes = await page.evaluate(async () =>
        (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));
      expect([...names, ...scopes].join(' ')).not.toContain(SUB_PATH);
      expect(names).toContain('blog');
    }).toPass();
  }

  const MOVES = {
    'the whole folder redirects': (host) => host.moves.set(SUB_PATH, NEW_FOLDER),
    'only the page redirects': (host) => {
      deploy(host, []);
      host.redirects.set(SUB_PATH, `${NEW_FOLDER}?edition=star`);
    },
  };

  for (const [how, move] of Object.entries(MOVES)) {
    test(`a returning visitor follows if ${how}`, async ({ page, host }) => {
      move(host);
      await page.goto('./?edition=star#top', { waitUntil: 'commit' });
      await expect(page).toHaveURL(`${NEW_FOLDER}?edition=star#top`);
      await expectToPlay(page);
      await expectOldFolderForgotten(page);
    });
  }

  test('a visitor keeps the game if its files are merely deleted', async ({ page, host }) => {
    deploy(host, []);
    await expectVersion(page, A);
    await expectToPlay(page);
    await host.stop();
    await expectVersion(page, A);
  });

  test('the retiring worker takes its caches with it', async ({ page, host }) => {
    deploy(host, [['index.html', 'Closed'], ['service-worker.js', RETIRING_WORKER]]);
    // A browser may keep a busy worker until its page closes, so it can take a second visit.
    await expect(async () => {
      await page.goto('about:blank');
      await page.goto('./', { waitUntil: 'commit' });
      await expect(page.locator('body')).toHaveText('Closed');
    }).toPass();
    await expectOldFolderForgotten(page);
  });
});
