// Playing with real key presses.

import { expect, test } from './support/fixtures.js';
import {
  COUNTDOWN_MS, eat, expectHead, expectPage, expectScreen, expectState, field, openGame, press,
  reload, start, wait,
} from './support/game.js';
import { stateOf, untilPlayable } from './support/page.js';

test('a whole game, from the home page to the next visit', async ({ page }) => {
  await openGame(page);
  await expectPage(page, 'Snake');
  await press(page, 'Enter');
  await wait(page, 1000);
  await expectState(page, { phase: 'ready', steps: 0 });

  await eat(page, 2);
  await press(page, 'F3');
  await wait(page, 200);
  await eat(page, 1);
  await expectState(page, { score: 32, interval_ms: 170, body: { length: 8 } });

  await press(page, 'Space');
  const paused = await stateOf(page);
  await wait(page, 5000);
  expect(await stateOf(page)).toEqual({ ...paused, phase: 'paused' });

  await press(page, 'Space');
  await wait(page, COUNTDOWN_MS + 6000);
  await expectScreen(page, 'You hit the wall');
  await expectScreen(page, 'A new best!');
  await press(page, 'y');
  await expectState(page, { phase: 'ready', score: 0, best: 32 });
  await reload(page);
  await expectState(page, { phase: 'menu', best: 32 });
});

test('three keys within one step make three turns', async ({ page }) => {
  await openGame(page);
  // Three cells long, so that it can turn back into its own row.
  await start(page, 'seed=1&edition=block');
  await press(page, 's a w');
  for (const head of [[7, 6], [6, 6], [6, 5]]) {
    await wait(page, 300);
    await expectHead(page, head);
  }
});

test('Caps Lock, the keypad, other layouts and an input method all work', async ({ page }) => {
  await openGame(page);
  const devTools = await page.context().newCDPSession(page);
  const type = (code, key) =>
    devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
  await start(page, 'seed=1');
  for (const [code, key, head] of [
    ['KeyS', 'S', [15, 5]],
    ['KeyD', 'в', [16, 5]],
    ['KeyW', 'z', [16, 4]],
    ['KeyD', 'Process', [17, 4]],
    ['Numpad2', '2', [17, 5]],
  ]) {
    await type(code, key);
    await wait(page, 200);
    await expectHead(page, head);
  }
  await type('BracketRight', '+');
  await type('NumpadAdd', '+');
  await type('Slash', '-');
  await expectState(page, { interval_ms: 170 });

  for (const [code, key, phase] of [['KeyZ', 'y', 'ready'], ['KeyN', 'т', 'menu']]) {
    await start(page, 'seed=1');
    await press(page, 'Escape');
    await wait(page, 400);
    await type(code, key);
    await expectState(page, { phase });
  }
});

test('the Enter that ends an input method\'s word takes no half name', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await wait(page, 6000);
  await press(page, 'r');
  await page.keyboard.insertText('小');
  // Safari sends it after the composition has ended, so only its key code tells.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown', code: 'Enter', key: 'Enter', windowsVirtualKeyCode: 229,
  });
  await page.keyboard.insertText('明');
  await expect(field(page, 'Nickname')).toHaveValue('小明');
  await press(page, 'Enter');
  await page.goto('./');
  await untilPlayable(page);
  await press(page, 'ArrowUp ArrowRight Enter');
  await expect(field(page, 'Nickname')).toHaveValue('小明');
});

test('a key meant for the dying snake dismisses nothing', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await wait(page, 12 * 200 + 399);
  await press(page, 'Space Enter y n Escape');
  await wait(page, 1);
  await press(page, 'ArrowUp d');
  await expectState(page, { phase: 'over', outcome: 'wall' });
  await press(page, 'Space');
  await expectState(page, { phase: 'ready' });
});

test('the game takes its own keys, and leaves the browser the rest', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  await press(page, 'Control+ArrowDown Alt+s Meta+s q F7 F3 ArrowLeft Space Tab');
  expect(await page.evaluate(() => window.taken)).toEqual(['F3', 'ArrowLeft', 'Space']);
});

test('a key of the player\'s own steers, after a reload too', async ({ page }) => {
  await openGame(page);
  await press(page, 'ArrowUp ArrowRight Enter ArrowUp ArrowUp ArrowUp ArrowUp Enter Enter i');
  await expectScreen(page, 'Up >[I]');
  await reload(page);
  await press(page, 'Enter i');
  await wait(page, 200);
  await expectHead(page, [15, 3]);
});
