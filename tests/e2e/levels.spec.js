// The campaign, level files and the daily challenge.

import { expect, test } from './support/fixtures.js';
import {
  button, click, clipboard, drop, eat, expectScreen, expectState, openGame, paste, press,
  reload, start, wait,
} from './support/game.js';
import { level_code, playLikeAutopilot } from './support/module.js';

const LEVEL = `name = 后门
goal = 2
start
##############
# @    #   1 #
#      A     #
# 1  a #     #
##############
end
`;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a campaign level is lost, retried and won, and its medal stays', async ({ page }) => {
  await openGame(page);
  await click(page, 'Levels');
  await expect(button(page, '3')).toContainText('Locked');
  await press(page, 'Enter ArrowLeft');
  await wait(page, 2000);
  await expectState(page, { outcome: 'wall' });
  await press(page, 'Enter');

  const { steps } = await playLikeAutopilot(page, 'level=1');
  await expectState(page, { outcome: 'won', steps });
  await expectScreen(page, 'Level complete!');
  await wait(page, 400);
  await press(page, 'Enter');
  await expectScreen(page, 'Two rooms');

  await reload(page);
  await click(page, 'Levels');
  await expect(button(page, '1')).toHaveText(new RegExp(`(Gold|Silver|Bronze) in ${steps} steps`));
  await expect(button(page, '3')).not.toContainText('Locked');
});

const AS_ON_WINDOWS = `\ufeff${LEVEL.replaceAll('\n', '\r\n')}`;

for (const [way, open] of Object.entries({
  'a link': (page) => page.goto(`./#level=${level_code(LEVEL)}`),
  'pasted text': (page) => paste(page, LEVEL),
  'a pasted link': (page) => paste(page, `Try it (${page.url()}#level=${level_code(LEVEL)}).`),
  'a UTF-8 file': (page) => drop(page, AS_ON_WINDOWS),
  'a UTF-16 file': (page) => drop(page, Buffer.from(AS_ON_WINDOWS, 'utf16le')),
  'a big-endian file': (page) => drop(page, Buffer.from(AS_ON_WINDOWS, 'utf16le').swap16()),
})) {
  test(`a level opens from ${way}`, async ({ page }) => {
    await openGame(page, './');
    await open(page);
    await expectScreen(page, '后门');
    await press(page, 'Enter');
    await expectState(page, { phase: 'ready', width: 12, height: 3, goal: 2, keys: { length: 1 } });
  });
}

test('a bad level names its line, and the game under way is kept', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await eat(page, 1);
  await press(page, 'Space');
  await drop(page, LEVEL.replace('# 1  a', '#    a'));
  await expectScreen(page, 'line 5: portal 1 must have two ends');
  await expectState(page, { phase: 'paused', score: 10 });
});

test('the daily challenge is won and shared, and the line opens it', async ({ page, host }) => {
  await openGame(page, './');
  await click(page, 'Today', 'Daily challenge');
  const { steps, body } = await playLikeAutopilot(page, 'challenge=2026-12-25');
  await expectState(page, { outcome: 'won', steps, body });
  await expectScreen(page, 'Days in a row: 1');
  await click(page, 'Share');
  await press(page, 'Enter');
  await expectScreen(page, 'Copied.');
  const message = await clipboard(page);
  expect(message.split(/\r?\n/)).toEqual([
    '🐍 Snake, daily challenge 2026-12-25',
    expect.stringMatching(`(Gold|Silver|Bronze) in ${steps} steps`),
    '🔥 Days in a row: 1',
    expect.stringContaining(`${host.url}#replay=`),
  ]);

  await reload(page);
  await paste(page, message);
  await expectScreen(page, 'Daily challenge 2026-12-25');
  await expect(button(page, 'Race')).toBeAttached();
});

test('a calendar that is left open overnight plays the new day', async ({ page }) => {
  await openGame(page, './');
  await click(page, 'Today');
  await page.clock.setSystemTime('2026-12-26T08:00:00');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectScreen(page, 'Date: 2026-12-26');
  await press(page, 'Enter');
  await expectState(page, { phase: 'ready' });
  await expectScreen(page, '2026-12-26');
});

for (const query of ['daily=2026-12-20.', 'challenge=2026-12-20)']) {
  test(`?${query} is offered, though a game is unfinished`, async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await eat(page, 1);
    await page.goto(`./?${query}`);
    await expectState(page, { phase: 'menu' });
    await expectScreen(page, 'Daily challenge 2026-12-20');
    await click(page, 'Back', 'Continue');
    await expectState(page, { phase: 'paused', score: 10 });
  });
}
