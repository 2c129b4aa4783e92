// What is erased leaves all of the browser's stores, and no open tab brings it back.

import { expect, test } from './support/fixtures.js';
import {
  activate, drop, expectPage, expectScreen, expectState, openGameInRealTime, readFixture, reload,
} from './support/game.js';
import { eatFood, obeyFullness, storedValues } from './support/storage.js';

/** Runs in the page. All that the origin's stores hold, but for the site's own files. */
async function everythingStored() {
  const values = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await new Promise((resolve) => {
      indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result);
    });
    for (const store of database.objectStoreNames) {
      values.push(...await new Promise((resolve) => {
        database.transaction(store).objectStore(store).getAll().onsuccess = ({ target }) =>
          resolve(target.result);
      }));
    }
    database.close();
  }
  const cached = [];
  for (const name of await caches.keys()) cached.push(...await (await caches.open(name)).keys());
  const links = cached.map(({ url }) => url).filter((url) => /[?#]/.test(url));
  const webStorage = [localStorage, sessionStorage].flatMap(Object.keys);
  return [...values, ...links, ...webStorage, ...document.cookie];
}

test('"Erase everything" leaves nothing, whatever the other tabs hold', async ({
  page, context,
}) => {
  await context.addInitScript(obeyFullness);
  await openGameInRealTime(page, './?lang=en');
  await drop(page, readFixture('backup.txt', 3));
  await expectScreen(page, 'merged in');
  const { level, replay } = JSON.parse(readFixture('links.json', 3));
  const others = [];
  for (const link of ['', level, replay]) {
    others.push(await context.newPage());
    await openGameInRealTime(others.at(-1), `./?lang=en${link.replace(/^[^#]*/, '')}`);
  }
  const [playing, editing] = others;
  await activate(editing, 'Edit');
  await page.evaluate(() => (localStorage.isFull = true));
  await playing.evaluate(`snake.start('seed=1'); (${eatFood})(); snake.key('Space')`);
  await expectScreen(playing, 'Not saved yet');
  await page.evaluate((old) => Object.assign(localStorage, old), {
    'snake.v1.totals.9-9': 'left by a tab of version 1.0.0',
  });

  await activate(page, 'Settings', 'Erase everything');
  await Promise.all([page.waitForEvent('download'), activate(page, 'Export a backup first')]);
  await activate(page, 'Yes');
  await expectScreen(page, 'Everything is erased.');
  await page.evaluate(() => delete localStorage.isFull);
  for (const tab of others) {
    await expectPage(tab, 'Snake');
    await reload(tab);
    await expectState(tab, { phase: 'menu', best: 0 });
    await tab.close();
  }
  expect(await page.evaluate(everythingStored)).toEqual([]);

  await page.evaluate(`snake.start('seed=1'); (${eatFood})(); snake.key('Escape')`);
  await reload(page);
  await expectState(page, { best: 10 });
});

test('an erased friend leaves the other tab, and its reload brings nothing back', async ({
  page, context,
}) => {
  const link = `./${JSON.parse(readFixture('links.json', 3)).replay.replace(/^[^#]*/, '')}`;
  const other = await context.newPage();
  for (const tab of [page, other]) await openGameInRealTime(tab, link);
  await page.evaluate(() => ['Enter', 'KeyO'].forEach((code) => snake.key(code)));
  await activate(page, 'Erase a friend', 'Yes');
  await expectState(other, { phase: 'menu' });
  for (const tab of [page, other]) await reload(tab);
  expect((await storedValues(page)).join()).toMatch(/^kind=erased&id=[\w-]+&time=\d+$/);
});
