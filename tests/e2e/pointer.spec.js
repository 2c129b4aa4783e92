// Playing by touch alone, and by mouse alone.

import { expect, test } from './support/fixtures.js';
import {
  COUNTDOWN_MS, PHONE, button, click, eat, expectHead, expectPage, expectScreen, expectState, field,
  openGame, start, tap, untilCanvasFits, wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

async function playWholeGame(page, choose) {
  await openGame(page);
  await choose(page, 'Settings');
  await field(page, 'Theme').selectOption('Legacy');
  await expectScreen(page, 'Theme: Legacy');
  await choose(page, 'Back', 'Play', 'Start');
  await eat(page, 1, (direction) => choose(page, direction));
  await choose(page, 'Faster', 'Faster', 'Slower', 'Pause');
  await expectState(page, { phase: 'paused', score: 10, interval_ms: 170 });
  await choose(page, 'Resume');
  await wait(page, 500);
  await choose(page, 'Pause', 'Quit');
  await expectState(page, { outcome: 'quit' });
  await choose(page, 'Watch', 'Pause', 'Next', 'Next', 'Prev');
  await expectState(page, { phase: 'paused', steps: 1 });
  await choose(page, 'More', 'Race');
  await expectState(page, { phase: 'ready', best: 10 });
}

test('everything works by mouse alone', ({ page }) => playWholeGame(page, click));

test('the wheel scrolls a long list', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await openGame(page);
  await click(page, 'Levels');
  const last = page.locator('.tiles button').last();
  await expect(last).not.toBeInViewport();
  await page.mouse.wheel(0, 2000);
  await expect(last).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Moves a finger along `points`, in small steps as a real one does, and lifts it if `lifts`. */
  async function swipe(page, points, lifts = true) {
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    let [[x, y]] = points;
    await touch('touchStart', { x, y });
    for (const [toX, toY] of points) {
      while (x !== toX || y !== toY) {
        [x, y] = [x + 10 * Math.sign(toX - x), y + 10 * Math.sign(toY - y)];
        await touch('touchMove', { x, y });
      }
    }
    if (lifts) await touch('touchEnd');
  }

  test('everything works by touch alone', ({ page }) => playWholeGame(page, tap));

  test('a question has a Cancel, which keeps no answer', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await wait(page, 6000);
    await tap(page, 'Share');
    await page.keyboard.type('Ann');
    await tap(page, 'Cancel');
    await expect(button(page, 'Play again')).toBeVisible();
    await tap(page, 'Menu', 'Settings');
    await expect(field(page, 'Nickname')).toHaveValue('');
    await tap(page, 'Erase everything', 'Cancel');
    await expectPage(page, 'Settings');
  });

  test('one stroke makes several turns before the finger lifts', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await swipe(page, [[100, 200], [100, 260], [160, 260], [160, 200]], false);
    for (const head of [[15, 5], [16, 5], [16, 4]]) {
      await wait(page, 200);
      await expectHead(page, head);
    }
  });

  test('a swipe down from the top turns, and nothing scrolls or zooms', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await page.evaluate(() => {
      addEventListener('pointercancel', () => (window.browserTookOver = true));
    });
    await swipe(page, [[200, 10], [200, 310]]);
    await page.touchscreen.tap(200, 200);
    await page.touchscreen.tap(200, 200);
    await wait(page, 200);
    await expectHead(page, [15, 5]);
    const view = () => [window.browserTookOver, visualViewport.scale, scrollY];
    expect(await page.evaluate(view)).toEqual([undefined, 1, 0]);
  });

  test('a rotation pauses, and leaves cells of 12 pixels or more', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    for (const [width, height] of [[844, 390], [390, 844]]) {
      const { steps } = await stateOf(page);
      await page.setViewportSize({ width, height });
      await expect(page.locator('.screen')).toContainClass(width > height ? 'wide' : 'tall');
      await untilCanvasFits(page);
      await wait(page, 1000);
      await expectState(page, { phase: 'paused', steps });
      await tap(page, 'Resume');
      await wait(page, COUNTDOWN_MS + 200);
      await expectState(page, { phase: 'playing', steps: steps + 1 });
      expect(await page.evaluate(() => spy.head.side / 3)).toBeGreaterThanOrEqual(12);
    }
  });

  test('the game keeps to the safe area', async ({ page }) => {
    await openGame(page);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
    await expect.poll(() => page.locator('.screen').boundingBox())
      .toEqual({ x: 0, y: 47, width: 390, height: 844 - 47 - 34 });
  });
});
