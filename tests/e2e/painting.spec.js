// The pixels on the canvas, and on the screen.

import { expect, test } from './support/fixtures.js';
import {
  eat, isAsIfPaintedAfresh, locateField, openGame, press, start, untilCanvasFits, wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

const [BLACK, WALL, SNAKE, HEAD, FOOD] = ['000000', 'e74856', '3b78ff', '7fb4ff', '8cff7a'];
const [DOT, WITHIN_WALL] = ['525252', '45161a'];

/**
 * The colours in each rectangle of device pixels, read from a screenshot. A colour counts only if
 * it fills a square of `side` pixels somewhere, so 2 leaves out the blends on a round edge.
 */
async function coloursOnScreen(page, rectangles, side = 2) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ([png, rectangles, side]) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return rectangles.map((rectangle) => {
      const { data, width, height } = context.getImageData(...rectangle);
      const pixels = new DataView(data.buffer);
      const at = (x, y) => pixels.getUint32(4 * (y * width + x)) >>> 8;
      const colours = new Set();
      const far = side - 1;
      for (let y = 0; y + far < height; y++) {
        for (let x = 0; x + far < width; x++) {
          const rgb = at(x, y);
          const isFlat = rgb === at(x + far, y) && rgb === at(x, y + far);
          if (isFlat && rgb === at(x + far, y + far)) colours.add(rgb);
        }
      }
      return [...colours].map((rgb) => rgb.toString(16).padStart(6, '0')).sort();
    });
  }, [png, rectangles, side]);
}

const picture = (page) => page.evaluate(() => document.querySelector('canvas').toDataURL());

test.describe('in a window of 100×30 cells of 16×32 pixels', () => {
  test.use({ viewport: { width: 1600, height: 960 } });
  const square = ([x, y]) => [32 + 32 * x, 32 + 32 * y, 32, 32];

  test('head, body, food and wall stand in their cells', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await press(page, 'ArrowDown');
    await wait(page, 200);
    const cells = [[15, 5], [15, 4], [12, 4], [11, 4], (await stateOf(page)).foods[0], [27, 3]];
    expect(await coloursOnScreen(page, cells.map(square))).toEqual([
      [BLACK, HEAD], [BLACK, SNAKE], [BLACK, SNAKE], [BLACK, DOT], [BLACK, FOOD],
      [BLACK, WITHIN_WALL, WALL],
    ]);
  });

  test('a step paints four cells, and only a game\'s end clears the canvas', async ({ page }) => {
    const counts = () => page.evaluate(() => [spy.paints, spy.clears]);
    await openGame(page);
    await start(page, 'seed=1');
    await untilCanvasFits(page);
    const [paints, clears] = await counts();
    await wait(page, 5 * 200);
    expect(await counts()).toEqual([paints + 5 * 4, clears]);
    await eat(page, 1);
    await press(page, 'Space Space');
    expect((await counts())[1]).toBe(clears);
    await press(page, 'Escape');
    expect((await counts())[1]).toBeLessThanOrEqual(clears + 1);
  });
});

test('a new best is celebrated for two seconds, and then nothing runs', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await eat(page, 1);
  await press(page, 'Escape');
  const pictures = new Set();
  for (let look = 0; look < 5; look++) {
    pictures.add(await picture(page));
    await wait(page, 450);
  }
  expect(pictures.size).toBe(5);
  await page.evaluate(() => {
    window.timers = 0;
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => window.timers++;
  });
  await wait(page, 1000);
  expect(await page.evaluate(() => [window.timers, snake.interval_ms()])).toEqual([0, 0]);
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 1100, height: 740 }, deviceScaleFactor });

    test('glyphs are sharp, a wall has no seams, and nothing is left over', async ({ page }) => {
      await openGame(page);
      await start(page, 'seed=1&edition=block');
      const { x, y, side } = (await locateField(page))([-1, -1]);
      // In `block` only the head's eyes are round, so any other blend is a blur.
      const [top, left, tail] = await coloursOnScreen(page, [
        [x, y, 30 * side, side],
        [x, y, side, 29 * side],
        [x + side, y + side, 7 * side, 27 * side],
      ], 1);
      expect([top, left]).toEqual([['8a8a8a'], ['8a8a8a']]);
      expect(tail.filter((colour) => colour !== FOOD)).toEqual([BLACK, SNAKE, DOT]);
      const field = [x + side, y + side, 28 * side, 27 * side];
      const [flat] = await coloursOnScreen(page, [field]);
      expect(flat.filter((colour) => colour !== DOT)).toEqual([BLACK, SNAKE, HEAD, FOOD]);

      await eat(page, 1);
      expect(await isAsIfPaintedAfresh(page)).toBe(true);
    });
  });
}

test('the canvas follows the browser\'s zoom', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width: 1200, height: 720, deviceScaleFactor: 1.75, mobile: false,
  });
  await expect(page.locator('canvas')).toHaveAttribute('width', '2100');
  await expect(page.locator('canvas')).toHaveAttribute('height', '1260');
});

test('the picture stays right when the module\'s memory grows', async ({ page }) => {
  await openGame(page);
  const pictures = [];
  for (const pages of [0, 100]) {
    await start(page, 'seed=1');
    await page.evaluate((pages) => spy.exports.memory.grow(pages), pages);
    await press(page, 'ArrowDown');
    await wait(page, 600);
    await press(page, 'Space');
    pictures.push(await picture(page));
  }
  expect(pictures[0] === pictures[1]).toBe(true);
});

test('forced colours are the only ones', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await openGame(page);
  await start(page, 'seed=1');
  const [colours] = await coloursOnScreen(page, [[8, 8, 1264, 704]]);
  expect(colours).toEqual([BLACK, '00009f', 'ffffff']);
});

test('the canvas follows a change from a dark contrast theme to a light one', async ({ page }) => {
  const corner = () => page.evaluate(() =>
    [...document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data]);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await openGame(page);
  await start(page, 'seed=1');
  await untilCanvasFits(page);
  expect(await corner()).toEqual([0, 0, 0, 255]);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(corner).toEqual([255, 255, 255, 255]);
});
