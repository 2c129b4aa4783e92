// Playing by gamepad alone.

import { expect, test } from './support/fixtures.js';
import { button, eat, expectHead, expectState, openGame, start, wait } from './support/game.js';
import { FRAME_MS, connect, lean, push, unplug } from './support/gamepads.js';

test.beforeEach(async ({ page }) => {
  await openGame(page);
  await connect(page);
});

test('everything works by gamepad alone', async ({ page }) => {
  // In Custom game, to the second edition, down to the walls, and back up to Start.
  await push(page, 'Down Down Left A Down Right A Down Down Down Down Right Up Up Up Up Up A');
  await expectState(page, { phase: 'ready', edition: 'star', walls: 'wrap' });
  await eat(page, 1, async (direction) => {
    await push(page, `${direction} Start`);
    await wait(page, 600);
    // Steering cuts the countdown short, though not its first beat.
    await push(page, `Start ${direction}`);
    await wait(page, 100);
  });
  await push(page, 'RB B');
  await expectState(page, { phase: 'paused', interval_ms: 170 });
  await push(page, 'Select');
  await expectState(page, { outcome: 'quit', best: 10 });
  await wait(page, 400);
  await push(page, 'B');
  await expectState(page, { phase: 'menu' });
});

test('the stick steers once it leans far enough', async ({ page }) => {
  await start(page, 'seed=1');
  for (const [axes, head] of [[[0.1, 0.3], [16, 4]], [[0.3, 0.9], [16, 5]], [[-1, 0], [15, 5]]]) {
    await lean(page, axes);
    await wait(page, 200);
    await expectHead(page, head);
  }
});

test('a stick that wobbles is one push', async ({ page }) => {
  for (const down of [0.56, 0.54, 0.56, 0.54, 0.56]) {
    await lean(page, [0, down]);
    await wait(page, FRAME_MS);
  }
  await expect(button(page, 'Today')).toBeFocused();
});

test('with no known mapping, the stick steers and no button ends the game', async ({ page }) => {
  await connect(page, { index: 2, mapping: '' });
  await start(page, 'seed=1');
  await push(page, 'Select', 2);
  await lean(page, [0, 1], 2);
  await wait(page, 200);
  await expectState(page, { phase: 'playing' });
  await expectHead(page, [15, 5]);
});

test('in a match each gamepad has its own snake', async ({ page }) => {
  await connect(page, { index: 2 });
  await start(page, 'seed=1&players=2');
  await push(page, 'Up', 1);
  await push(page, 'Down', 2);
  await wait(page, 200);
  await expectState(page, { snakes: [{ heading: 'up' }, { heading: 'down' }] });
});

test('unplugging pauses, if that gamepad was in use', async ({ page }) => {
  await connect(page, { index: 2 });
  await start(page, 'seed=1');
  await push(page, 'Down');
  await unplug(page, 2);
  await expectState(page, { phase: 'playing' });
  await unplug(page, 1);
  await expectState(page, { phase: 'paused' });
});

test('reading a gamepad does not hide that the machine has slept', async ({ page }) => {
  await start(page, 'seed=1');
  await page.clock.setSystemTime('2026-12-25T13:00:00');
  await wait(page, 1000);
  await expectState(page, { phase: 'paused', steps: 0 });
});

test('polling stops when the gamepad is gone', async ({ page }) => {
  await unplug(page);
  await wait(page, 2 * FRAME_MS);
  const wakeUps = await page.evaluate(() => spy.wakeUps);
  await wait(page, 1000);
  expect(await page.evaluate(() => spy.wakeUps)).toBe(wakeUps);
});
