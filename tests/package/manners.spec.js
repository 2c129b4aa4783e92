// `<snake-game>` shares fingers, keys and room with the page around it.

import { swipe, touchScreen } from '../e2e/support/fingers.js';
import { PHONE } from '../e2e/support/game.js';
import {
  BARE_GAME, ONE_GAME, SCRIPT_TAG, boxOf, button, openArticle, phaseOf, readyGames, stateOf, steer,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

const scrolled = (page) => page.evaluate(() => scrollY);
const headingOf = async (game) => (await stateOf(game)).snakes[0].heading;

/** The canvas's pixels for each CSS pixel, across and down. */
const sharpnessOf = (game) => game.locator('canvas').evaluate((canvas) =>
  [canvas.width / canvas.offsetWidth, canvas.height / canvas.offsetHeight]);

/** Throws the page upwards. The moves carry their own times, so a busy machine throws as hard. */
async function flick(page, { x, y }) {
  const devTools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const send = (type, nth, touchPoints = [{ x, y: y - 40 * nth }]) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + nth / 125 });
  await Promise.all([
    send('touchStart', 0),
    ...[1, 2, 3, 4, 5].map((nth) => send('touchMove', nth)),
    send('touchEnd', 5, []),
  ]);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger that scrolls over its menu scrolls the page', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, ONE_GAME);
    await swipe(page, { x: 195, y: 400 }, 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expect(game).not.toBeFocused();
  });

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

  test('a sideways swipe does not start it', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await swipe(page, { x: 100, y: 250 }, 150, 0);
    expect(await phaseOf(game)).toBe('ready');
    await expect(game).not.toBeFocused();
  });

  test('a thumb that sets off sideways and curves up scrolls', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    const thumb = await (await touchScreen(page))({ x: 150, y: 450 });
    for (const [across, down] of [[9, -8], [9, -8], [0, -200]]) await thumb.slide(across, down);
    await thumb.lift();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await phaseOf(game)).toBe('ready');
  });

  for (const phase of ['ready', 'paused']) {
    test(`a finger that stops a flick is no tap on a ${phase} game`, async (
      { page, host, project },
    ) => {
      // It stays under the finger, however far the page flies.
      const style = '<style>snake-game { position: sticky; top: 0 } p { height: 50vh }</style>';
      const [game] = await openArticle({ page, host, project }, style + BARE_GAME);
      if (phase === 'paused') {
        await game.evaluate((element) => [element.start('walls=wrap'), element.key('Space')]);
      }
      const putFinger = await touchScreen(page);
      await flick(page, { x: 195, y: 400 });
      await page.waitForFunction(() => scrollY > 600);
      await (await putFinger({ x: 195, y: 300 })).lift();
      const stoppedAt = await scrolled(page);
      await swipe(page, { x: 195, y: 400 }, 0, -200);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(stoppedAt + 100);
      expect(await phaseOf(game)).toBe(phase);
      await expect(game).not.toBeFocused();
    });
  }

  test('after a tap, swipes start it and steer it', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await expect(game).toContainText('Tap to play.');
    await game.tap();
    expect(await phaseOf(game)).toBe('ready');
    await swipe(page, { x: 100, y: 250 }, 150, 0);
    await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(0);
    await swipe(page, { x: 195, y: 300 }, 0, -150);
    await expect.poll(() => headingOf(game)).toBe('up');
    expect(await scrolled(page)).toBe(0);
  });

  test('tapped, scrolled away and back, it leaves fingers to the page', async (
    { page, host, project },
  ) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await game.tap();
    await expect(game).toBeFocused();
    await page.evaluate(() => scrollTo(0, 1500));
    await expect(game).not.toBeFocused();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(game).toBeInViewport({ ratio: 1 });
    await swipe(page, { x: 195, y: 400 }, 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await phaseOf(game)).toBe('ready');
  });

  test('a bare game shows a button that pauses it, even just after a swipe', async (
    { page, host, project },
  ) => {
    const [game] = await openArticle({ page, host, project }, BARE_GAME);
    await game.tap();
    await swipe(page, { x: 100, y: 250 }, 150, 0);
    await expect(button(game, 'Pause')).toBeInViewport({ ratio: 1 });
    await button(game, 'Pause').tap();
    expect(await phaseOf(game)).toBe('paused');
    await expect(button(game, 'Resume')).toBeVisible();
  });

  test('a first tap presses what it is on', async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, ONE_GAME);
    await button(game, 'Play').tap();
    expect(await phaseOf(game)).toBe('ready');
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
  await expect.poll(() => headingOf(game)).toBe('left');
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
  await expect.poll(() => boxOf(game)).toMatchObject({ width: 900, height: 560 });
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
      await expect.poll(() => sharpnessOf(game)).toEqual([1, 1]);
    });
  }

  for (const style of ['transform: scale(1.5)', 'zoom: 1.5']) {
    test(`under ${style}`, async ({ page, host, project }) => {
      const [game] = await openArticle({ page, host, project }, inBox(style));
      await expect.poll(() => sharpnessOf(game)).toEqual([1.5, 1.5]);
    });
  }
});
