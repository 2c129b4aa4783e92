// `<snake-game>` shares fingers, keys and room with the page around it.

import { swipe } from '../e2e/support/fingers.js';
import { PHONE } from '../e2e/support/game.js';
import {
  BARE_GAME, SCRIPT_TAG, openArticle, phaseOf, readyGames, stateOf, steer,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

const scrolled = (page) => page.evaluate(() => scrollY);
const canvasSize = (game) =>
  game.locator('canvas').evaluate(({ width, height }) => [width, height]);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger that scrolls over it only scrolls', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    for (const y of [250, 400, 560]) {
      await page.evaluate(() => scrollTo(0, 0));
      await swipe(page, { x: 195, y }, 0, -150);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
      expect(await phaseOf(game)).toBe('ready');
    }
    await expect(game).not.toBeFocused();
    await page.reload();
    await readyGames(page);
    expect(await phaseOf(game)).toBe('ready');
  });

  test('a sideways swipe starts it, and the next one steers', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await swipe(page, { x: 100, y: 250 }, 150, 0);
    await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(0);
    await swipe(page, { x: 195, y: 300 }, 0, -150);
    await expect.poll(async () => (await stateOf(game)).snakes[0].heading).toBe('up');
    expect(await scrolled(page)).toBe(0);
  });

  test('a first tap presses what it is on', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    const { x, y, width, height } = await game.getByRole('button', { name: 'Start' }).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    expect(await phaseOf(game)).toBe('playing');
  });
});

for (const [how, distance] of [['out of sight', 700], ['to its last rows', 600]]) {
  test(`scrolled ${how}, it pauses and leaves Space to the page`, async (
    { page, host, project },
  ) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await steer(game, 'ArrowDown');
    await page.evaluate((distance) => scrollTo(0, distance), distance);
    await expect.poll(() => phaseOf(game)).toBe('paused');
    await page.keyboard.press('Space');
    await expect.poll(() => scrolled(page)).toBeGreaterThan(distance);
    expect(await phaseOf(game)).toBe('paused');
  });
}

test('one that is mostly below the window plays once clicked', async ({ page, host, project }) => {
  const html = `<div style="height: 500px"></div>${BARE_GAME}`;
  const [game] = await openArticle({ page, host, project }, html);
  await page.mouse.click(10, 700);
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(1);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await stateOf(game)).snakes[0].heading).toBe('left');
});

test('the page\'s shortcuts miss the keys that it uses', async ({ page, host, project }) => {
  const shortcuts = '<script>heard = []; onkeydown = ({ key }) => { heard.push(key) }</script>';
  const [game] = await openArticle({ page, host, project }, BARE_GAME + shortcuts);
  await steer(game, 's');
  await page.keyboard.press('/');
  expect(await page.evaluate(() => window.heard)).toEqual(['/']);
});

test('a dialog that fits its contents gives it room and keys', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, `<dialog>${BARE_GAME}</dialog>`);
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  await expect.poll(() => canvasSize(game)).toEqual([900, 560]);
  await page.keyboard.press('ArrowDown');
  expect(await phaseOf(game)).toBe('playing');

  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.locator('dialog').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.locator('dialog').evaluate((dialog) => dialog.close());
  await expect.poll(() => phaseOf(game)).toBe('paused');
});

test.describe('it has a pixel for each of the screen\'s', () => {
  const inBox = (style) => `${SCRIPT_TAG}<div id="box" style="${style}">
    <snake-game style="width: 600px; height: 400px" bare></snake-game></div>`;

  for (const from of [0, 0.3]) {
    test(`after zooming open from ${from}`, async ({ page, host, project }) => {
      const [game] = await openArticle({ page, host, project }, inBox(`transform: scale(${from})`));
      await page.locator('#box').evaluate(async (box) => {
        const timing = { delay: 300, duration: 300, fill: 'forwards' };
        await box.animate({ transform: 'none' }, timing).finished;
      });
      await expect.poll(() => canvasSize(game)).toEqual([600, 400]);
    });
  }

  for (const style of ['transform: scale(1.5)', 'zoom: 1.5']) {
    test(`under ${style}`, async ({ page, host, project }) => {
      const [game] = await openArticle({ page, host, project }, inBox(style));
      await expect.poll(() => canvasSize(game)).toEqual([900, 600]);
    });
  }
});
