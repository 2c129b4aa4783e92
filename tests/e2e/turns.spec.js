// Play by turns: by ear alone, and a puzzle through a reload.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { swipe } from './support/fingers.js';
import {
  PHONE, expectScreen, expectState, find, openGame, press, reload, start, tap,
} from './support/game.js';
import { Listener } from './support/listener.js';
import { level_code } from './support/module.js';
import { stateOf } from './support/page.js';

/** Returns a function that presses a key, and answers with what the live regions then announce. */
async function listen(page) {
  const announced = await page.evaluateHandle(() => {
    const texts = [];
    for (const region of document.querySelectorAll('[role=status], [aria-live]')) {
      const observer = new MutationObserver(() => texts.push(region.textContent));
      observer.observe(region, { childList: true });
    }
    return texts;
  });
  return async (key) => {
    await press(page, key);
    return announced.evaluate((texts) => texts.splice(0).join(' ').trim());
  };
}

for (const [level, feature, count] of [[9, 'a portal', 'crossings'], [12, 'a key', 'keysTaken']]) {
  test(`a bot that only listens finishes a level with ${feature}`, async ({ page }) => {
    await openGame(page, `./?level=${level}&pace=turns`);
    await press(page, 'Enter');
    const hear = await listen(page);
    let speech = await hear('l');
    const listener = new Listener(speech);
    while (!speech.includes('Level complete!')) {
      speech = await hear(`Arrow${listener.steer(speech)}`);
    }
    expect(speech).toContain('Bronze');
    expect(listener[count]).toBeGreaterThan(0);
  });
}

test('two equal messages in a row are both announced', async ({ page }) => {
  await openGame(page);
  await start(page, 'puzzle=1');
  const hear = await listen(page);
  await hear('ArrowRight');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown']) {
    expect(await hear(key)).toBe('A wall is in the way. Food: Right 1. Free: Right 6.');
  }
});

test('a date opens the puzzle of the fixture, which the Hint button solves', async ({ page }) => {
  const week = readFileSync(new URL('../fixtures/v4/puzzles.txt', import.meta.url), 'utf8');
  await openGame(page);
  for (const [file, date] of week.matchAll(/; (\S+)\n[^;]+/g)) {
    await start(page, `level=${level_code(file)}`);
    const { obstacles, foods, medals } = await stateOf(page);
    await start(page, `puzzle=${date}`);
    await expectState(page, { obstacles, foods, medals, hint: null });
  }
  while ((await stateOf(page)).phase !== 'over') {
    await page.getByRole('button', { name: 'Hint' }).dispatchEvent('click');
    const { move } = (await stateOf(page)).hint;
    await press(page, `Arrow${move[0].toUpperCase()}${move.slice(1)}`);
  }
  await expectScreen(page, 'Bronze');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long swipe is one step, and an undo outlasts a reload', async ({ page }) => {
    await openGame(page);
    await start(page, 'puzzle=1');
    await swipe(page, await find(page, 'Left'), 200, 0);
    await tap(page, 'Right', 'Right', 'Right', 'Undo');
    await expectState(page, { steps: 3 });
    const before = await stateOf(page);
    await reload(page);
    expect(await stateOf(page)).toEqual(before);
    await tap(page, 'Restart');
    await expectScreen(page, 'Steps: 0');
  });
});
