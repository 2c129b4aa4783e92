// Matches, against a friend and against the computer.

import { touchScreen } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import {
  PHONE, click, clipboard, expectScreen, expectState, openGame, press, reload, screenOf, tap, wait,
} from './support/game.js';
import { stateOf, untilPlayable } from './support/page.js';

const COUNTDOWN_MS = 3 * 600;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** The second player turns to the nearer wall, and the first goes straight on. */
async function letSecondPlayerCrash(page) {
  await press(page, 'Enter');
  await wait(page, COUNTDOWN_MS);
  const { snakes: [, { body: [[, row]] }], height } = await stateOf(page);
  await press(page, row < height / 2 ? 'w' : 's');
  await wait(page, 10_000);
  await expectState(page, { phase: 'over', winner: 0 });
}

test('a match goes from the home page, through a reload, to a rematch', async ({ page }) => {
  await openGame(page);
  await click(page, 'Versus', 'Two players');
  await expectState(page, { phase: 'ready', snakes: { length: 2 } });
  await expectScreen(page, '2P W A S D');
  await letSecondPlayerCrash(page);
  await expectScreen(page, 'Player 1 wins the round. Player 2 hit the wall.');

  await reload(page);
  await expectState(page, { phase: 'over', winner: 0 });
  await press(page, 'Enter');
  await wait(page, COUNTDOWN_MS + 400);
  const running = await stateOf(page);
  await reload(page);
  expect(await stateOf(page)).toEqual({ ...running, phase: 'paused' });
  await letSecondPlayerCrash(page);
  await letSecondPlayerCrash(page);
  await expectScreen(page, 'Player 1 wins the match!');

  await press(page, 'r');
  await expectScreen(page, 'Copied.');
  const [line, link] = (await clipboard(page)).split(/ (?=http)/);
  expect(line).toContain('3:0');
  await press(page, 'Enter');
  await expectState(page, { phase: 'ready', steps: 0, snakes: { length: 2 } });
  await expectScreen(page, 'Round 1');

  await page.goto(link);
  await expectState(page, { phase: 'playing' });
  await press(page, 'End');
  await expectScreen(page, 'Player 1 wins the match!');
});

test('a loss to the computer is counted, but not among the records', async ({ page }) => {
  await openGame(page, './?seed=1&rivals=1&rounds=1');
  await press(page, 'Enter Enter');
  await wait(page, 10_000);
  await expectScreen(page, 'Computer wins the match!');
  await press(page, 'n');
  await page.goto('./');
  await untilPlayable(page);
  await click(page, 'Versus');
  await expectScreen(page, 'Normal: won 0, lost 1');
  await click(page, 'Back', 'Scores');
  expect(await screenOf(page)).toContain('No records yet.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two people swipe a half each, at the same time', async ({ page }) => {
    await openGame(page);
    await tap(page, 'Versus', 'Two players', 'Start');
    await wait(page, COUNTDOWN_MS);
    const touch = await touchScreen(page);
    const { snakes: [first, second] } = await stateOf(page);
    const [lower, upper] = [await touch({ x: 200, y: 780 }), await touch({ x: 200, y: 200 })];
    for (let stride = 0; stride < 4; stride++) {
      await lower.slide(0, -10);
      await upper.slide(0, 10);
    }
    await wait(page, 200);
    const headings = first.body[0][1] > second.body[0][1] ? ['up', 'down'] : ['down', 'up'];
    await expectState(page, { snakes: headings.map((heading) => ({ heading })) });
  });
});
