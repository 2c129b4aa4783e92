// The one timer. The page's clock is the test's, so the counts are exact.

import { expect, test } from './support/fixtures.js';
import {
  COUNTDOWN_MS, expectState, openGame, press, start, wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

const ENDLESS = 'seed=1&walls=wrap';

const liveTimers = (page) => page.evaluate(() => spy.intervals.size);

for (const [name, act, steps] of [
  ['an arrow held', (page) => page.keyboard.down('ArrowRight'), 15],
  ['Enter held', (page) => page.keyboard.down('Enter'), 15],
  ['a speed key held', (page) => page.keyboard.down('F3'), 17],
  ['speed keys drummed', (page) => press(page, 'F3 F4'), 15],
  ['pause drummed', (page) => press(page, 'Space Space'), 15],
]) {
  test(`with ${name} for 3 s, steps come at the ladder's rate`, async ({ page }) => {
    await openGame(page);
    await start(page, ENDLESS);
    for (let time = 0; time < 3030; time += 30) {
      await act(page);
      await wait(page, 30);
    }
    expect((await stateOf(page)).steps).toBe(steps);
  });
}

test('a new speed begins with the next step', async ({ page }) => {
  await openGame(page);
  await start(page, `${ENDLESS}&edition=record`);
  await press(page, 'F3 F3 F3 F3 F3 F3');
  await expectState(page, { interval_ms: 20 });
  await wait(page, 200 + 50 * 20);
  await expectState(page, { steps: 51 });
});

test('after fifty restarts, pauses and speed changes there is one timer', async ({ page }) => {
  await openGame(page);
  expect(await liveTimers(page)).toBe(0);
  for (let round = 0; round < 50; round++) {
    await start(page, ENDLESS);
    await press(page, 'F3 Space');
    expect(await liveTimers(page)).toBe(0);
    await press(page, 'Space');
    await wait(page, 250);
    expect(await liveTimers(page)).toBe(1);
  }
  await press(page, 'Escape');
  expect(await liveTimers(page)).toBe(0);
});

test('after the machine sleeps the game is paused, and no step is caught up', async ({ page }) => {
  await openGame(page);
  await start(page, ENDLESS);
  await wait(page, 500);
  await page.clock.fastForward('30:00');
  await wait(page, 1000);
  await expectState(page, { phase: 'paused', steps: 2 });
});

test('a script that keeps the page busy is not taken for sleep', async ({ page }) => {
  await openGame(page);
  await start(page, ENDLESS);
  await page.clock.setSystemTime('2026-12-25T12:02:00');
  await page.evaluate(() => snake.tick());
  await wait(page, 200);
  await expectState(page, { phase: 'playing', steps: 2 });
});

test('a real key resumes after a countdown, and a script at once', async ({ page }) => {
  await openGame(page);
  await start(page, ENDLESS);
  for (const [steps, firstStepMs, resume] of [
    [0, COUNTDOWN_MS + 200, () => press(page, 'Space')],
    [1, 200, () => page.evaluate(() => snake.key('Space'))],
  ]) {
    await press(page, 'Space');
    await wait(page, 1000);
    await resume();
    await wait(page, firstStepMs - 1);
    await expectState(page, { phase: 'playing', steps });
    await wait(page, 1);
    await expectState(page, { steps: steps + 1 });
  }
});

test('losing the focus pauses, and getting it back does not resume', async ({ page }) => {
  await openGame(page);
  await start(page, ENDLESS);
  await page.evaluate(() => ['blur', 'focus'].forEach((name) => dispatchEvent(new Event(name))));
  await wait(page, 1000);
  await expectState(page, { phase: 'paused', steps: 0 });
});

test('a still menu and a pause run no timer and paint nothing', async ({ page }) => {
  const activity = () => page.evaluate(() => [spy.intervals.size, spy.wakeUps, spy.paints]);
  await openGame(page);
  for (const keys of ['ArrowDown ArrowUp', 'Enter Enter Space']) {
    await press(page, keys);
    await wait(page, 1000);
    const [, wakeUps, paints] = await activity();
    await wait(page, 60_000);
    expect(await activity()).toEqual([0, wakeUps, paints]);
  }
  await expectState(page, { phase: 'paused' });
});
