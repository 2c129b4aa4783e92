// Playing by gamepad alone. No browser can be given a real one, so this one is an object.

import { expect, test } from './support/fixtures.js';
import { eat, expectHead, expectState, openGame, start, wait } from './support/game.js';

const BUTTONS = { A: 0, B: 1, RB: 5, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const FRAME_MS = 16;

async function connect(page) {
  await openGame(page);
  await page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({})), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
}

async function push(page, ...names) {
  for (const name of names) {
    for (const pressed of [true, false]) {
      const set = ([button, pressed]) => (window.pad.buttons[button] = { pressed });
      await page.evaluate(set, [BUTTONS[name], pressed]);
      await wait(page, FRAME_MS);
    }
  }
}

test('everything works by gamepad alone', async ({ page }) => {
  await connect(page);
  await push(page, 'Down', 'Right', 'Up', 'A', 'A');
  await expectState(page, { phase: 'ready', edition: 'star' });
  await eat(page, 1, async (direction) => {
    await push(page, direction);
    await push(page, 'Start');
    await wait(page, 600);
    await push(page, 'Start');
  });
  await push(page, 'RB', 'B');
  await expectState(page, { phase: 'paused', interval_ms: 170 });
  await push(page, 'Select');
  await expectState(page, { outcome: 'quit', best: 10 });
  await wait(page, 400);
  await push(page, 'B');
  await expectState(page, { phase: 'menu' });
});

test('the stick steers once it leans far enough', async ({ page }) => {
  await connect(page);
  await start(page, 'seed=1');
  for (const [axes, head] of [[[0.1, 0.3], [16, 4]], [[0.3, 0.9], [16, 5]], [[-1, 0], [15, 5]]]) {
    await page.evaluate((axes) => (window.pad.axes = axes), axes);
    await wait(page, 200);
    await expectHead(page, head);
  }
});

test('polling stops when the gamepad is gone', async ({ page }) => {
  await connect(page);
  await page.evaluate(() => (window.pad = null));
  await wait(page, 2 * FRAME_MS);
  const wakeUps = await page.evaluate(() => spy.wakeUps);
  await wait(page, 1000);
  expect(await page.evaluate(() => spy.wakeUps)).toBe(wakeUps);
});
