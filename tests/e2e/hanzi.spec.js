// The bitmaps of the Chinese characters are a download of their own.

import { expect, test } from './support/fixtures.js';
import { start } from './support/game.js';
import { untilPlayable } from './support/page.js';

test.use({ serviceWorkers: 'block' });

/** Counts the texts that the browser's own font has to write on the canvas. */
async function open(page, address) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.standIns = 0;
    CanvasRenderingContext2D.prototype.fillText = function (...text) {
      window.standIns++;
      fillText.apply(this, text);
    };
  });
  await page.goto(address);
  await untilPlayable(page);
}

const standInsOfRepaint = (page) => page.evaluate(() => {
  window.standIns = 0;
  document.querySelector('canvas').dispatchEvent(new Event('contextrestored'));
  return window.standIns;
});

test('an English visit does without it, until Chinese is asked for', async ({ page, host }) => {
  await open(page, './');
  await start(page, 'seed=1');
  expect(await standInsOfRepaint(page)).toBe(0);
  expect(host.requests.join(' ')).not.toContain('hanzi');
  expect(await page.evaluate(() => (snake.start('lang=zh'), snake.screen_text()))).toContain('得分');
  await expect.poll(() => standInsOfRepaint(page)).toBe(0);
});

test('if it cannot be had, another font stands in', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.route('**/hanzi-*', (route) => route.fulfill({ status: 404 }));
  await open(page, './?lang=zh');
  await start(page, 'seed=1&lang=zh');
  expect(await standInsOfRepaint(page)).toBeGreaterThan(0);
});
