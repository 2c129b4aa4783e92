// The pixels on the canvas, and on the screen.

import { expect, test } from './support/fixtures.js';
import { eat, openGame, press, start, wait } from './support/game.js';
import { stateOf } from './support/page.js';

const [BLACK, WALL, SNAKE, HEAD, FOOD] = ['000000', 'e74856', '3b78ff', '7fb4ff', '8cff7a'];

/** The colours in a rectangle of device pixels, read from a screenshot. */
async function coloursOnScreen(page, rectangles) {
  const png = [...await page.screenshot()];
  return page.evaluate(async ([png, rectangles]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return rectangles.map((rectangle) => {
      const pixels = new DataView(context.getImageData(...rectangle).data.buffer);
      const colours = new Set();
      for (let at = 0; at < pixels.byteLength; at += 4) colours.add(pixels.getUint32(at) >>> 8);
      return [...colours].map((rgb) => rgb.toString(16).padStart(6, '0')).sort();
    });
  }, [png, rectangles]);
}

const picture = (page) => page.evaluate(() => document.querySelector('canvas').toDataURL());

/** Has the page paint everything afresh, as it must after a lost context. */
function loseAndRestoreContext(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
}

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
      [BLACK, HEAD], [BLACK, SNAKE], [BLACK, SNAKE], [BLACK], [BLACK, FOOD], [BLACK, WALL],
    ]);
  });

  test('a step paints three cells, and a game never clears the canvas', async ({ page }) => {
    const counts = () => page.evaluate(() => [spy.paints, spy.clears]);
    await openGame(page);
    await start(page, 'seed=1');
    const [paints, clears] = await counts();
    await wait(page, 5 * 200);
    expect(await counts()).toEqual([paints + 5 * 3, clears]);
    await eat(page, 1);
    await press(page, 'Space Space Escape');
    expect((await counts())[1]).toBe(clears);
  });
});

for (const deviceScaleFactor of [1, 1.25, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 1100, height: 740 }, deviceScaleFactor });

    test('glyphs are sharp, a wall has no seams, and nothing is left over', async ({ page }) => {
      await openGame(page);
      await start(page, 'seed=1&edition=block');
      await eat(page, 1);
      const { x, y, height } = await page.evaluate(
        () => [...spy.glyphs.values()].find(({ character }) => character === '█'),
      );
      const [top, side, field] = await coloursOnScreen(page, [
        [x, y, 30 * height, height],
        [x, y, height, 29 * height],
        [x + height, y + height, 28 * height, 27 * height],
      ]);
      expect([top, side, field]).toEqual([['8a8a8a'], ['8a8a8a'], [BLACK, SNAKE, HEAD, FOOD]]);

      const painted = await picture(page);
      await loseAndRestoreContext(page);
      expect(await picture(page) === painted).toBe(true);
    });
  });
}

test('the canvas follows the browser\'s zoom', async ({ page }) => {
  await openGame(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width: 800, height: 600, deviceScaleFactor: 1.75, mobile: false,
  });
  await expect(page.locator('canvas')).toHaveAttribute('width', '1400');
  await expect(page.locator('canvas')).toHaveAttribute('height', '1050');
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

test('forced colours are the only colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await openGame(page);
  await start(page, 'seed=1');
  const [colours] = await coloursOnScreen(page, [[8, 8, 1264, 704]]);
  expect(colours).toEqual([BLACK, '00009f', 'ffffff']);
});
