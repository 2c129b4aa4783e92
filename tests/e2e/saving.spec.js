// Nothing is lost: reloads, two tabs, bad storage and a trap.

import { expect, test } from './support/fixtures.js';
import {
  COUNTDOWN_MS, click, drop, eat, expectScreen, expectState, openGame, openGameInRealTime, press,
  readFixture, reload, screenOf, start, wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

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

test('two tabs play at once, one is closed, and both scores stand', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page);
  await openGameInRealTime(other);
  await score(page, 2);
  await press(page, 'Escape');
  await score(other, 3);
  await other.close();

  await reload(page);
  await expectState(page, { phase: 'paused', score: 30 });
  await start(page, 'seed=1');
  await press(page, 'Space n');
  await click(page, 'More', 'Records');
  for (const text of ['Games 2 ', '1. Score: 30', '2. Score: 20']) await expectScreen(page, text);
});

const BAD_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage[`x${size}`] = 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  },
};

for (const [trouble, spoil] of Object.entries(BAD_STORAGE)) {
  test(`with storage ${trouble} the game plays, and says so once`, async ({ page }) => {
    await page.addInitScript(spoil);
    await openGame(page);
    if (trouble === 'full') await score(page, 1);
    await expectScreen(page, `Storage is ${trouble}`);
    await score(page, 2);
    await press(page, 'Escape');
    expect(await page.evaluate(() => snake.screen_text())).not.toContain('Storage');
    await start(page, 'seed=1');
    await expectState(page, { best: 20 });
  });
}

test('a best that found no room is written once there is some', async ({ page }) => {
  await openGame(page);
  await page.evaluate(BAD_STORAGE.full);
  await score(page, 2);
  await press(page, 'Escape');
  await page.evaluate(() => localStorage.removeItem(`x${1 << 22}`));
  await reload(page);
  await expectState(page, { phase: 'menu', best: 20 });
});

test('an import into full storage says so, and loses nothing', async ({ page }) => {
  await openGame(page);
  await score(page, 1);
  await press(page, 'Escape');
  await page.evaluate(BAD_STORAGE.full);
  await drop(page, readFixture('backup.txt'));
  await expectScreen(page, 'Storage did not take all of the backup.');
  expect(await screenOf(page)).not.toContain('merged');
  await reload(page);
  await start(page, 'seed=1&lang=en');
  expect((await stateOf(page)).best).toBeGreaterThanOrEqual(10);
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
  await click(other, 'More', 'Records');
  await expectScreen(other, 'Score: 10 Length');
});

test('a setting that is changed in one tab shows in the other', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page);
  await openGameInRealTime(other);
  await click(page, 'Settings', 'Language');
  await expect(other).toHaveTitle('贪吃蛇');
});

test('damaged and later data is mentioned and kept byte for byte', async ({ page }) => {
  const foreign = {
    'snake.v1.setting.sound': '1,\u0000 cut',
    'snake.v2.anything': '{"from": "the future"}',
    'neighbour': 'not ours',
  };
  await openGame(page);
  await page.evaluate((foreign) => Object.assign(localStorage, foreign), foreign);
  await reload(page);
  await expectScreen(page, 'Some saved data is damaged');
  await expectScreen(page, 'from a newer version');
  await press(page, 'm');
  await score(page, 1);
  await press(page, 'Escape');
  expect(await stored(page)).toMatchObject(foreign);
});

test('a backup goes in by the file picker and comes out the same', async ({ page }) => {
  const backup = readFixture('backup.txt');
  await openGame(page);
  const opening = page.waitForEvent('filechooser');
  await click(page, 'More', 'Files and backup');
  await press(page, 'Enter');
  const picker = await opening;
  const buffer = Buffer.from(`\ufeff${backup.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  await picker.setFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer });
  await expect.poll(() => stored(page)).toMatchObject(JSON.parse(readFixture('storage.json')));

  await page.goto('./?lang=en');
  await expectState(page, { phase: 'paused', score: 20 });
  await press(page, 'n');
  await click(page, 'More', 'Files and backup');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export')]);
  expect(download.suggestedFilename()).toBe('snake-backup-2026-12-25.txt');
  expect((await (await download.createReadStream()).toArray()).join('')).toBe(backup);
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
