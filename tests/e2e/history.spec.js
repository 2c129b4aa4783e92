// The browser's Back, and the page's address.

import { expect, test } from './support/fixtures.js';
import {
  click, eat, expectPage, expectState, openGame, press, readFixture, reload, start,
} from './support/game.js';

const [FIRST, SECOND] = readFixture('replays.jsonl').trim().split('\n').map(JSON.parse);

const goBack = (page) => page.goBack({ waitUntil: 'commit' });

async function arrive(page, host, address) {
  host.files.set('/before.html', '<!doctype html><title>Before</title>');
  await page.goto('/before.html');
  await openGame(page, address);
}

async function expectBackToLeave(page) {
  await expectPage(page, 'Snake');
  await goBack(page);
  await expect(page).toHaveTitle('Before');
}

test('Back leaves from the home page', async ({ page, host }) => {
  await arrive(page, host, './');
  await press(page, 'ArrowDown');
  await expectBackToLeave(page);
});

test('Back goes one screen back, after a reload too', async ({ page, host }) => {
  await arrive(page, host, './');
  await click(page, 'Settings');
  await reload(page);
  await click(page, 'Scores', 'Friends');
  await goBack(page);
  await expectPage(page, 'Scores');
  await goBack(page);
  await expectBackToLeave(page);
});

test('pages that were left by Esc leave nothing in the history', async ({ page, host }) => {
  await arrive(page, host, './');
  for (const name of ['Custom game', 'Settings', 'Help']) {
    await click(page, name);
    await press(page, 'Escape');
  }
  await expectBackToLeave(page);
});

test('Back pauses a game, then leaves it unfinished', async ({ page, host }) => {
  await arrive(page, host, './');
  await start(page, 'seed=1');
  await eat(page, 1);
  await goBack(page);
  await expectState(page, { phase: 'paused' });
  await goBack(page);
  await expectBackToLeave(page);
  await page.goForward();
  await expectState(page, { phase: 'paused', score: 10 });
});

for (const [way, leave] of [['Esc', (page) => press(page, 'Escape')], ['Back', goBack]]) {
  test(`${way} from a link's replay clears the address`, async ({ page, host }) => {
    await arrive(page, host, `./#replay=${FIRST.code}`);
    await press(page, 'Space');
    expect(await page.evaluate(() => location.href)).toBe(`${host.url}#replay=${FIRST.code}`);
    await leave(page);
    await expect(page).toHaveURL(host.url);
    await reload(page);
    await expectBackToLeave(page);
  });
}

test('a link followed from within the game is one screen more', async ({ page, host }) => {
  await arrive(page, host, './');
  await click(page, 'Settings');
  await page.goto(`./#replay=${SECOND.code}`);
  await expectState(page, { phase: 'playing', edition: SECOND.state.edition });
  await goBack(page);
  await expect(page).toHaveURL(host.url);
  await expectBackToLeave(page);
});
