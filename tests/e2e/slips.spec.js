// No slip of a finger changes or ends anything.

import { swipe, touchScreen } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import {
  PHONE, button, click, eat, expectHead, expectPage, expectState, field, find, openGame, press,
  reload, start, tap, wait,
} from './support/game.js';
import { storedValues } from './support/storage.js';

async function leaveGameUnfinished(page) {
  await start(page, 'seed=1');
  await eat(page, 1);
  await press(page, 'Space n');
}

function onAnyPointer(choose, pressAt) {
  test('the editions stay under the finger as one after another is chosen', async ({ page }) => {
    await openGame(page);
    await leaveGameUnfinished(page);
    await choose(page, 'Custom game');
    await wait(page, 500);
    const places = new Map();
    for (const name of ['Star', 'Record', 'Block', 'Plain', 'Classic']) {
      places.set(name, await find(page, name));
    }
    for (const [name, place] of places) {
      await pressAt(page, place);
      await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
      expect(await find(page, name)).toEqual(place);
    }
    await choose(page, 'Back', 'Continue');
    await expectState(page, { phase: 'paused', score: 10 });
  });

  test('the second of a double press does nothing on the new page', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await choose(page, 'Pause');
    const before = await storedValues(page);
    for (const [name, title] of [
      ['Menu', 'Snake'], ['Custom game', 'Custom game'], ['Back', 'Snake'],
      ['Settings', 'Settings'], ['Back', 'Snake'], ['Versus', 'Versus'], ['Back', 'Snake'],
    ]) {
      await wait(page, 500);
      const place = await find(page, name);
      await pressAt(page, place);
      await wait(page, 150);
      await pressAt(page, { x: place.x + 3, y: place.y - 2 });
      await expectPage(page, title);
    }
    expect(await storedValues(page)).toEqual(before);
  });

  test('a new game ends the unfinished one only at its first step', async ({ page }) => {
    await openGame(page);
    await leaveGameUnfinished(page);
    await choose(page, 'Play');
    await expectState(page, { phase: 'ready' });
    await reload(page);
    await expectState(page, { phase: 'paused', score: 10 });
  });
}

test.describe('by mouse', () => {
  onAnyPointer(click, (page, { x, y }) => page.mouse.click(x, y));

  test('a drag ends though a second button hid its release', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await page.mouse.move(200, 200);
    for (const button of ['left', 'right']) await page.mouse.down({ button });
    for (const button of ['left', 'right']) await page.mouse.up({ button });
    await page.mouse.move(200, 400, { steps: 5 });
    await wait(page, 200);
    await expectHead(page, [16, 4]);
  });

  test('only the main button presses, and a drag off a button does not', async ({ page }) => {
    await openGame(page);
    // On Linux the middle button pastes what was selected last.
    await click(page, 'Settings');
    await field(page, 'Nickname').fill('?level=3');
    await page.keyboard.press('ControlOrMeta+a');
    await click(page, 'Back');
    await wait(page, 500);
    const { x, y } = await find(page, 'Play');
    for (const button of ['right', 'middle']) await page.mouse.click(x, y, { button });
    await page.mouse.down();
    await page.mouse.move(x, y + 100, { steps: 4 });
    await page.mouse.up();
    await expectPage(page, 'Snake');
  });
});

test.describe('by touch', () => {
  test.use(PHONE);
  onAnyPointer(tap, (page, { x, y }) => page.touchscreen.tap(x, y));

  test('Quit is offered only in a pause, and a flick there is no tap', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await expect(button(page, 'Pause')).toBeAttached();
    await expect(button(page, 'Quit')).not.toBeAttached();
    await tap(page, 'Pause');
    await wait(page, 500);
    await swipe(page, await find(page, 'Quit'), -30, 0);
    await expectState(page, { phase: 'paused' });
  });

  test('a swipe steers though a second finger rests in a corner', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    const touch = await touchScreen(page);
    const swiping = await touch({ x: 200, y: 200 });
    await swiping.slide(0, 10);
    await touch({ x: 5, y: 5 });
    await swiping.slide(0, 50);
    await wait(page, 200);
    await expectHead(page, [15, 5]);
  });

  test('a swipe that starts on the pad is the swipe alone', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await swipe(page, await find(page, 'Up'), 0, 60);
    await wait(page, 400);
    await expectHead(page, [15, 6]);
  });
});

test.describe('on a tablet', () => {
  test.use({ ...PHONE, viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });

  test('a tap 12 pixels off the middle of a label is on it', async ({ page }) => {
    await openGame(page);
    for (const off of [-12, 12]) {
      await wait(page, 500);
      const { x, y } = await find(page, 'Settings');
      await page.touchscreen.tap(x, y + off);
      await expectPage(page, 'Settings');
      await tap(page, 'Back');
    }
  });
});
