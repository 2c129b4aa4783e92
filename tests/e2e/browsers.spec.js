// Real key presses in other engines, and a tab that is really hidden.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { By, Key } from 'selenium-webdriver';
import * as game from '../../www/pkg/snake.js';
import { startFirefox, startWebKit, startWindowedChromium } from './support/browsers.js';
import { expect, test } from './support/fixtures.js';
import { DOUBLE_TAP_MS } from './support/game.js';
import { DIST } from './support/host.js';
import { eatFood } from './support/storage.js';

test.setTimeout(120_000);
game.initSync({ module: readFileSync(new URL('../www/pkg/snake_bg.wasm', DIST)) });

const PAGES = [
  'Today', 'Levels', 'Puzzles', 'Versus', 'Make a level', 'Custom game', 'Scores', 'Settings',
  'Help',
];
const FOCUSED_LABEL = 'document.activeElement.labels?.[0]?.textContent';
const CHOICES = `return [...document.querySelectorAll('select')].map((it) => it.value)`;

/**
 * Finds, in Node, a game in which one turn downwards leads over a food to the wall.
 * No key of it has to be pressed at the right moment, so a slow driver cannot spoil it.
 */
function gameOfOneTurn() {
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

/** Runs in the page. By how many pixels the menu is wider than its box. */
function overflow() {
  const { scrollWidth, clientWidth } = document.querySelector('.page');
  return scrollWidth - clientWidth;
}

/** Runs in the page. */
function pressButton(label) {
  [...document.querySelectorAll('.label')].find((it) => it.textContent === label).click();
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

/** Runs in the page. Each day's puzzle of a year. */
function puzzlesOfAYear(game = snake) {
  return Array.from({ length: 365 }, (_, day) => {
    game.start(`puzzle=${new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)}`);
    const { obstacles, foods, body, medals } = game.state();
    return JSON.stringify([obstacles, foods, body, medals.gold]);
  });
}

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
      await press(Key.RETURN);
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

  test(`the menus work in ${name}`, { tag }, async ({ host, processes }) => {
    const browser = await start(processes);
    const soon = (script) =>
      expect.poll(() => browser.executeScript(`return ${script}`), { timeout: 30_000 });
    const press = (...keys) => browser.actions().sendKeys(...keys).perform();
    const visit = async () => {
      await browser.get(`${host.url}?lang=en`);
      await soon('window.snake?.state().phase').toBe('menu');
    };
    const click = async (label) => {
      await sleep(DOUBLE_TAP_MS);
      await browser.findElement(By.xpath(`//button[span[starts-with(., '${label}')]]`)).click();
    };
    try {
      await test.step('the arrow keys pass a list, and leave it as it is', async () => {
        await visit();
        const screen = () => browser.executeScript(`return snake.screen_text().replace('>', '')`);
        await press(Key.ARROW_UP, Key.ARROW_RIGHT, Key.RETURN);
        await soon(FOCUSED_LABEL).toBe('Language');
        const before = [await screen(), await browser.executeScript(CHOICES)];
        for (const [key, label] of [
          [Key.ARROW_DOWN, 'Theme'], [Key.ARROW_DOWN, 'Sound'], [Key.ARROW_UP, 'Theme'],
          [Key.ARROW_UP, 'Language'],
        ]) {
          await press(key);
          await soon(FOCUSED_LABEL).toBe(label);
          expect([await screen(), await browser.executeScript(CHOICES)]).toEqual(before);
        }
      });

      await test.step('no page scrolls sideways', async () => {
        for (const width of [1280, 320]) {
          await visit();
          // A window cannot be made so narrow.
          const box = `document.querySelector('main')`;
          await browser.executeScript(`${box}.style.maxWidth = '${width}px'`);
          await soon(`document.querySelector('.narrow') !== null`).toBe(width === 320);
          expect(await browser.executeScript(overflow), `Home at ${width}`).toBe(0);
          for (const title of PAGES) {
            await browser.executeScript(pressButton, title);
            await soon(`document.querySelector('#title').textContent`).toBe(title);
            expect(await browser.executeScript(overflow), `${title} at ${width}`).toBe(0);
            await press(Key.ESCAPE);
          }
        }
      });

      await test.step('two presses open a puzzle', async () => {
        await visit();
        await click('Puzzles');
        await click('1');
        await soon('snake.state()').toMatchObject({ phase: 'ready', pace: 'turns' });
      });

      await test.step('one press and one steer play', async () => {
        await visit();
        await click('Play');
        await press(Key.ARROW_DOWN);
        await soon('snake.state().body[0][1]').toBeGreaterThan(4);
      });

      await test.step('each date has the puzzle that it has in Node', async () => {
        expect(await browser.executeScript(puzzlesOfAYear)).toEqual(puzzlesOfAYear(game));
      });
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
