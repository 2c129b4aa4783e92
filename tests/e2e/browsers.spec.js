// Real key presses in other engines, and a tab that is really hidden.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import * as game from '../../www/pkg/snake.js';
import { startFirefox, startWebKit, startWindowedChromium } from './support/browsers.js';
import { expect, test } from './support/fixtures.js';
import { DIST } from './support/host.js';
import { eatFood } from './support/storage.js';

test.setTimeout(120_000);

/**
 * Finds, in Node, a game in which one turn downwards leads over a food to the wall.
 * No key of it has to be pressed at the right moment, so a slow driver cannot spoil it.
 */
function gameOfOneTurn() {
  game.initSync({ module: readFileSync(new URL('../www/pkg/snake_bg.wasm', DIST)) });
  for (let seed = 0; ; seed++) {
    game.start(`seed=${seed}`);
    game.key('ArrowDown');
    while (game.state().phase === 'playing') game.tick();
    const { body, foods, score, steps, outcome } = game.state();
    if (score > 0) return { seed, ending: { body, foods, score, steps, outcome } };
  }
}

/** Runs in the page. */
function countColours() {
  const canvas = document.querySelector('#console');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Each reload comes in the same task as a food. */
async function expectFoodsToOutlastReloads(run, state) {
  for (const foods of [1, 2, 3]) {
    const meal = `(${eatFood})();`.repeat(foods);
    await run(`snake.start('seed=1'); ${meal} delete window.snake; location.reload();`);
    await expect.poll(() => state().catch(() => ({})), { timeout: 30_000 })
      .toMatchObject({ phase: 'paused', score: 10 * foods });
  }
}

test('snake.html keeps its game from disk, in Chromium', async ({ page }) => {
  await page.goto(new URL('snake.html', DIST).href);
  const state = () => page.evaluate(() => window.snake?.state() ?? {});
  await expect.poll(state).toMatchObject({ phase: 'menu' });
  await expectFoodsToOutlastReloads((script) => page.evaluate(script), state);
});

const ENGINES = [
  { name: 'Firefox', start: startFirefox },
  { name: 'WebKit', start: startWebKit, tag: '@linux' },
];

for (const { name, start, tag } of ENGINES) {
  test(`a whole game in ${name}`, { tag }, async ({ host, processes }, testInfo) => {
    const { seed, ending } = gameOfOneTurn();
    const browser = await start(processes);
    const state = () => browser.executeScript('return window.snake?.state() ?? {}');
    const expectState = (part) => expect.poll(state, { timeout: 30_000 }).toMatchObject(part);
    const press = (...keys) => browser.actions().sendKeys(...keys).perform();
    try {
      await browser.get(`${host.url}?seed=${seed}`);
      await expectState({ phase: 'menu' });
      expect(host.moduleDownloads).toBe(1);
      await press(Key.RETURN, Key.RETURN);
      await expectState({ phase: 'ready' });
      await press(Key.ARROW_DOWN, Key.SPACE);
      await expectState({ phase: 'paused' });
      await press(Key.SPACE);
      await expectState({ phase: 'over', ...ending });

      const picture = Buffer.from(await browser.takeScreenshot(), 'base64');
      await testInfo.attach('the end', { body: picture, contentType: 'image/png' });
      // Background, text, wall, snake and food.
      expect(await browser.executeScript(countColours)).toBeGreaterThanOrEqual(5);

      await expectFoodsToOutlastReloads((script) => browser.executeScript(script), state);
      await browser.executeScript('return navigator.serviceWorker.ready.then(() => true)');
      await host.stop();
      await browser.get(host.url);
      await expectState({ best: 30 });

      await browser.get(new URL('snake.html', DIST).href);
      await expectState({ phase: 'menu' });
      await expectFoodsToOutlastReloads((script) => browser.executeScript(script), state);
    } finally {
      await browser.quit();
    }
  });
}

test('a hidden tab pauses, and only the player resumes', {
  tag: '@linux',
}, async ({ host, processes }, testInfo) => {
  const tab = await startWindowedChromium(processes, testInfo.outputPath('profile'));
  const evaluate = async (expression) =>
    (await tab.Runtime.evaluate({ expression, returnByValue: true })).result.value;
  const expectSoon = (expression) => expect.poll(() => evaluate(expression));

  await tab.Page.navigate({ url: host.url });
  await expectSoon('typeof snake').toBe('object');
  // Hiding a tab also blurs it. With that event held back, only its visibility can pause the game.
  await evaluate(`addEventListener('blur', (event) => event.stopImmediatePropagation(), true)`);
  await evaluate(`snake.start('walls=wrap')`);
  await expectSoon('snake.state().steps').toBeGreaterThan(0);

  await tab.Target.createTarget({ url: 'about:blank' });
  await expectSoon('document.visibilityState').toBe('hidden');
  const hidden = await evaluate('snake.state()');
  expect(hidden.phase).toBe('paused');

  await sleep(1500);
  await tab.Page.bringToFront();
  await expectSoon('document.visibilityState').toBe('visible');
  await sleep(500);
  expect(await evaluate('snake.state()')).toEqual(hidden);

  await tab.Input.dispatchKeyEvent({ type: 'keyDown', code: 'Space', key: ' ' });
  await expectSoon('snake.state().steps').toBeGreaterThan(hidden.steps);
  await tab.close();
});
