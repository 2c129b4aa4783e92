// Nothing is lost: reloads, two tabs, bad storage and a trap.

import { expect, test } from './support/fixtures.js';
import {
  COUNTDOWN_MS, activate, click, drop, eat, expectScreen, expectState, openGame, openGameInRealTime,
  press, readFixture, reload, screenOf, start, wait,
} from './support/game.js';
import { expectTrouble, stateOf } from './support/page.js';
import { eatFood, replaceDatabase, storedValues } from './support/storage.js';

async function score(page, foods, options = 'seed=1') {
  await start(page, options);
  await eat(page, foods);
}

test('a reload opens on the unfinished game, paused where it was', async ({ page }) => {
  await openGame(page);
  await score(page, 1, 'seed=1&walls=wrap');
  await wait(page, 600);
  const state = await stateOf(page);
  await reload(page);
  expect(await stateOf(page)).toEqual({ ...state, phase: 'paused' });
  await press(page, 'Space');
  await wait(page, COUNTDOWN_MS + 200);
  await expectState(page, { steps: state.steps + 1 });
});

for (const [ending, leave] of Object.entries({
  'a reload': () => location.reload(),
  'a closed tab': () => window.close(),
})) {
  test(`${ending} straight after a food keeps that food`, async ({ page }) => {
    await openGameInRealTime(page);
    for (let round = 1; round <= 3; round++) {
      const opening = page.waitForEvent('popup');
      await page.evaluate(() => void open('./'));
      const tab = await opening;
      await expect.poll(() => stateOf(tab)).toBeDefined();
      const gone = Promise.race([tab.waitForEvent('close'), tab.waitForEvent('load')]);
      const foods = `(${eatFood})();`.repeat(round);
      await tab.evaluate(`snake.start('seed=1'); ${foods} setTimeout(${leave})`);
      await gone;
      await tab.close();
      await reload(page);
      await expectState(page, { phase: 'paused', score: 10 * round });
    }
  });
}

test('two tabs end 100 games each at the same time, and all count', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await openGameInRealTime(tab);
  await Promise.all(tabs.map((tab) => tab.evaluate(async () => {
    for (let game = 0; game < 100; game++) {
      snake.start('seed=1');
      snake.tick();
      snake.key('Escape');
      await new Promise((resolve) => setTimeout(resolve));
    }
  })));
  await reload(page);
  await tabs[1].evaluate(() => snake.key('KeyN'));
  for (const tab of tabs) {
    await activate(tab, 'Scores');
    await expectScreen(tab, 'Games: 200 ');
  }
});

test('what version 3 stored opens whole, in two tabs at once', async ({ page, context }) => {
  await page.goto('notices.txt');
  const values = JSON.parse(readFixture('database.json', 3));
  await page.evaluate(replaceDatabase, { values, version: 1 });
  const other = await context.newPage();
  await Promise.all([page, other].map((tab) => openGameInRealTime(tab, './')));
  await expect.poll(async () => (await storedValues(page)).join()).not.toContain('\n');
  await reload(other);
  for (const tab of [page, other]) {
    await expectState(tab, { phase: 'playing', steps: 5 });
    await tab.evaluate(() => snake.key('KeyN'));
    await activate(tab, 'Scores');
    await expectScreen(tab, 'Games: 17 Foods: 138');
  }
});

test('with storage blocked the game plays, and says so all along', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    // As in Firefox, where cookies are blocked.
    window.BroadcastChannel = function () {
      indexedDB.open();
    };
  });
  await openGame(page);
  await expectScreen(page, 'Storage is blocked');
  await score(page, 2);
  await press(page, 'Escape');
  await expectScreen(page, 'Storage is blocked');
  await start(page, 'seed=1');
  await expectState(page, { best: 20 });
});

test('what finds no room holds the tab open, and is stored later', async ({ page, host }) => {
  const devTools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize });
  const emptyScript = { contentType: 'text/javascript' };
  await page.route('**/service-worker.js', (route) => route.fulfill(emptyScript));
  await setQuota(1);
  await openGameInRealTime(page, './?lang=en');
  await page.evaluate(`snake.start('seed=1'); (${eatFood})(); snake.key('Escape')`);
  await drop(page, readFixture('backup.txt'));
  await expectScreen(page, 'merged');
  await expectScreen(page, 'Not saved yet: storage is full.');
  await page.keyboard.press('Shift');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();

  page.on('dialog', (dialog) => expect(dialog.type(), 'all is saved').toBeUndefined());
  await setQuota(undefined);
  await expect.poll(() => screenOf(page), { timeout: 45_000 }).not.toContain('Not saved');
  await reload(page);
  await press(page, 'n');
  await activate(page, 'Scores');
  await expectScreen(page, 'Games: 8 ');
});

test('a lost connection and a refused write are tried again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      if (window.fault === 'close') this.close();
      const made = transaction.apply(this, options);
      if (window.fault === 'abort') made.commit = made.abort;
      return made;
    };
  });
  await openGameInRealTime(page);
  for (const [fault, foods] of [['close', 1], ['abort', 2]]) {
    const meal = `(${eatFood})();`.repeat(foods);
    await page.evaluate(`fault = '${fault}'; snake.start('seed=1'); ${meal} snake.key('Escape')`);
    await expectScreen(page, 'Not saved yet');
    await page.evaluate(() => window.fault = undefined);
    await expect.poll(() => screenOf(page)).not.toMatch(/Not saved|Storage/);
    await reload(page);
    await expectState(page, { phase: 'menu', best: 10 * foods });
  }
});

test('copies of one game that part in two tabs both count', async ({ page, context }) => {
  await openGame(page);
  await score(page, 1, 'seed=1&walls=wrap');
  await press(page, 'Space');
  const other = await context.newPage();
  await openGameInRealTime(other, './?walls=wrap');
  await expectState(other, { phase: 'paused', score: 10 });

  await page.evaluate(() => snake.key('Space'));
  await eat(page, 1);
  await press(page, 'Space');
  await other.evaluate(() => {
    snake.key('Space');
    for (let step = 0; step < 200; step++) snake.tick();
    snake.key('Escape');
  });
  await expectState(other, { outcome: 'quit', score: 10 });

  await reload(other);
  await expectState(other, { phase: 'paused', score: 20 });
  await press(other, 'n');
  await click(other, 'Scores');
  await expectScreen(other, 'Date … 20 7 2026-12-25 [Continue] 1. 10 6');
});

test('what version 1 stored is taken over once, and leaves its old place', async ({ page }) => {
  const old = { ...JSON.parse(readFixture('storage.json')), 'snake.v1.totals.1-1': '1,\u0000 cut' };
  await openGame(page, './?lang=en');
  const others = { 'snake.theme': 'the host page', 'snake/blog/.v1.totals.1-1': 'an element' };
  await page.evaluate((old) => Object.assign(localStorage, old), { ...old, ...others });
  for (const isFirstVisit of [true, false]) {
    await reload(page);
    await expectState(page, { phase: 'paused', score: 20, best: 50 });
    expect((await screenOf(page)).includes('damaged')).toBe(isFirstVisit);
  }
  await press(page, 'Escape');
  await reload(page);
  await click(page, 'Scores');
  await expectScreen(page, 'Games: 8 ');
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(others);
});

test('a backup goes in by the file picker and another browser opens what comes out', async ({
  page, browser, host,
}) => {
  const backup = readFixture('backup.txt');
  await openGame(page);
  const opening = page.waitForEvent('filechooser');
  await click(page, 'Settings', 'Open a file');
  const picker = await opening;
  const buffer = Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  await picker.setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
  await expect(page).toHaveTitle('贪吃蛇');

  await page.goto('./?lang=en');
  await expectState(page, { phase: 'paused', score: 20 });
  await press(page, 'n');
  await click(page, 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export')]);
  expect(download.suggestedFilename()).toBe('snake-backup-2026-12-25.txt');

  const elsewhere = await browser.newPage();
  await openGame(elsewhere, `${host.url}?lang=en`);
  await drop(elsewhere, Buffer.concat(await (await download.createReadStream()).toArray()));
  await click(elsewhere, 'Continue');
  await expectState(elsewhere, { phase: 'paused', score: 20, best: 50 });
  await elsewhere.close();
});

test('after a trap the page offers a reload, and the game is intact', async ({
  page, expectedErrors,
}) => {
  expectedErrors.push(/unreachable/, /already (mutably )?borrowed/i);
  await openGame(page);
  await score(page, 2);
  const saved = await stateOf(page);
  // Reading past the end of memory is a real trap, in the middle of a call.
  const trap = page.evaluate(() => {
    const { pagegame_default_game, pagegame_open_text } = spy.exports;
    pagegame_open_text(pagegame_default_game(), 2 ** 31 - 99, 9, 9);
  });
  await expect(trap).rejects.toThrow(/bounds/);
  await press(page, 'ArrowUp');
  await expect(page.getByRole('alert')).toContainText('The game stopped on an error');
  expect(await page.evaluate(() => spy.intervals.size)).toBe(0);
  await expect(page.getByRole('button', { name: 'Reload' })).toBeFocused();
  await Promise.all([page.waitForEvent('load'), press(page, 'Enter')]);
  await expect(() => expectState(page, { ...saved, phase: 'paused' })).toPass();
});

test('a module that stops as it starts is told of in words', async ({ page }) => {
  await page.addInitScript(() => {
    window.ResizeObserver = function () {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await page.goto('./');
  await expectTrouble(page, 'perhaps for lack of memory');
});
