// Reads the small game's canvas as a player does, and lets a test decide when time passes.

import { expect } from '@playwright/test';

/** Runs in the page. Keeps in `window.painted` each glyph that is on the canvas. */
function recordPainting() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = pen;
  pen.clearRect = function (...values) {
    window.painted = [];
    clearRect.apply(this, values);
  };
  pen.fillText = function (glyph, middle, y, width) {
    window.painted.push({ glyph, column: (middle - width / 2) / 16, row: Math.floor(y / 32) });
    fillText.call(this, glyph, middle, y, width);
  };
}

/** Runs in the page. The same foods then come in every run. */
function fixChance() {
  crypto.getRandomValues = (bytes) => bytes.fill(7);
}

/** Opens a page whose time stands still but for `page.clock.runFor`. */
export async function open(page, url) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(recordPainting);
  await page.addInitScript(fixChance);
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => window.painted?.length)).toBeGreaterThan(0);
}

/** The text on the canvas, with a line for each row. */
export async function textOn(page) {
  const painted = await page.evaluate(() => window.painted);
  const rows = [];
  for (const { glyph, row } of painted) rows[row] = (rows[row] ?? '') + glyph;
  return rows.join('\n');
}

/** The field's cells that show `glyph`, as `[x, y]`, in reading order. */
export async function cellsWith(page, glyph) {
  const painted = await page.evaluate(() => window.painted);
  const found = painted.filter((each) => each.glyph === glyph);
  return found.map(({ column, row }) => [column / 2 - 1, row - 1]);
}

/** Lets `count` steps pass at the first speed. */
export function waitSteps(page, count) {
  return page.clock.runFor(200 * count);
}

/** Steers a snake that has not moved yet to its food. */
export async function eatFirstFood(page, interval = 200) {
  const [[x, y]] = await cellsWith(page, '▲');
  expect(x !== 15 && y !== 4, 'the food is in neither the head\'s row nor its column').toBe(true);
  await page.keyboard.press(y > 4 ? 'ArrowDown' : 'ArrowUp');
  await page.clock.runFor(interval * Math.abs(y - 4));
  await page.keyboard.press(x > 15 ? 'ArrowRight' : 'ArrowLeft');
  await page.clock.runFor(interval * Math.abs(x - 15));
}
