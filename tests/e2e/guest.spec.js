// The game in somebody else's page, and what it asks of the machine.

import { swipe, touchScreen } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import {
  PHONE, click, eat, expectHead, expectState, find, openGame, press, start, wait,
} from './support/game.js';
import { connect, push } from './support/gamepads.js';
import { SUB_PATH } from './support/host.js';
import { untilPlayable } from './support/page.js';
import { installSpy } from './support/spy.js';

const scrolled = (page) => page.evaluate(() => scrollY);

/** Opens a long article with the game at its top, and returns the game's frame. */
async function embed(page, host) {
  host.files.set('/article.html', `<!doctype html><title>Article</title>
    <meta name="viewport" content="width=device-width"><body style="margin: 0">
    <iframe src="${SUB_PATH}?seed=1" style="width: 100%; height: 600px; border: 0"></iframe>
    <input><div style="height: 400vh"></div>
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(installSpy);
  await page.goto('/article.html');
  const [frame] = page.mainFrame().childFrames();
  await untilPlayable(frame);
  return frame;
}

async function embedAndPlay(page, host) {
  const frame = await embed(page, host);
  await page.mouse.click(2, 2);
  await start(frame, 'seed=1');
  return frame;
}

test('the wheel scrolls past a game that was never clicked', async ({ page, host }) => {
  await embed(page, host);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => scrolled(page)).toBe(300);
});

test('a game that is scrolled out of sight pauses, and nothing resumes it there', async (
  { page, host },
) => {
  const frame = await embedAndPlay(page, host);
  await connect(frame);
  await page.evaluate(() => scrollTo(0, 700));
  await expectState(frame, { phase: 'paused' });
  await push(frame, 'A');
  await expectState(frame, { phase: 'paused' });
  // Chromium passes no Space from a frame to the page around it, but it does pass an arrow.
  await press(page, 'Space ArrowDown');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(700);
  await expectState(frame, { phase: 'paused' });
});

test('a gamepad is heard only while the game has the focus', async ({ page, host }) => {
  const frame = await embedAndPlay(page, host);
  await connect(frame);
  await page.locator('input').click();
  await push(frame, 'A');
  await expectState(frame, { phase: 'paused' });
  await page.mouse.click(2, 2);
  await push(frame, 'A');
  await expectState(frame, { phase: 'playing' });
});

test('a frame tells its page of the start, the score and the end', async ({ page, host }) => {
  const frame = await embed(page, host);
  await start(frame, 'seed=2026&foods=5');
  const code = await frame.evaluate(() => {
    snake.key('ArrowDown');
    snake.tick();
    snake.key('Escape');
    return snake.replay();
  });
  await expect.poll(() => page.evaluate(() => window.heard)).toMatchObject([
    { type: 'snake-start', detail: { phase: 'playing', score: 0 } },
    { type: 'snake-score', detail: { score: 10 } },
    { type: 'snake-end', detail: { outcome: 'quit', score: 10, replay: code } },
  ]);
});

test('a frame leaves its page\'s history alone', async ({ page, host }) => {
  const frame = await embed(page, host);
  const before = await page.evaluate(() => history.length);
  await page.mouse.click(2, 2);
  await press(page, 'Enter');
  await expectState(frame, { phase: 'ready' });
  expect(await page.evaluate(() => history.length)).toBe(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger scrolls past the menu, and presses nothing', async ({ page, host }) => {
    const frame = await embed(page, host);
    await swipe(page, await find(frame, 'Levels'), 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expect(frame.getByRole('heading', { level: 1 })).toHaveText('Snake');
  });

  test('a finger that scrolls from the direction pad starts no game', async ({
    page, host,
  }) => {
    const frame = await embed(page, host);
    await frame.evaluate(() => snake.key('Enter'));
    await swipe(page, await find(frame, 'Up'), 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expectState(frame, { phase: 'ready' });
  });

  test('a sideways swipe starts a game only after a tap', async ({ page, host }) => {
    const frame = await embed(page, host);
    await frame.evaluate(() => snake.key('Enter'));
    await swipe(page, { x: 100, y: 200 }, 150, 0);
    await wait(page, 1000);
    await expectState(frame, { phase: 'ready' });
    await page.touchscreen.tap(100, 200);
    await swipe(page, { x: 100, y: 200 }, 150, 0);
    await wait(page, 400);
    await expectState(frame, { phase: 'playing', steps: 2 });
  });

  test('a thumb that sets off sideways and curves up scrolls', async ({ page, host }) => {
    const frame = await embed(page, host);
    await frame.evaluate(() => snake.key('Enter'));
    const thumb = await (await touchScreen(page))({ x: 150, y: 300 });
    for (const [across, down] of [[9, -8], [9, -8], [0, -200]]) await thumb.slide(across, down);
    await thumb.lift();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expectState(frame, { phase: 'ready' });
  });

  test('tapped, scrolled away and back, a frame leaves fingers to the page', async (
    { page, host },
  ) => {
    const frame = await embed(page, host);
    await frame.evaluate(() => snake.key('Enter'));
    await page.touchscreen.tap(100, 200);
    await expect(frame.locator('canvas')).toBeFocused();
    await page.evaluate(() => scrollTo(0, 1500));
    await expect(frame.locator('canvas')).not.toBeFocused();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('iframe')).toBeInViewport({ ratio: 1 });
    await swipe(page, { x: 195, y: 300 }, 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expectState(frame, { phase: 'ready' });
  });

  test('turning the device pauses a frame that keeps its shape', async ({ page, host }) => {
    const frame = await embed(page, host);
    await page.locator('iframe').evaluate(({ style }) => (style.cssText = 'height: 200px'));
    await expect(frame.locator('.screen')).toHaveClass(/wide/);
    await start(frame, 'seed=1');
    await expectState(frame, { phase: 'playing' });
    await page.setViewportSize({ width: 844, height: 390 });
    await expectState(frame, { phase: 'paused' });
  });

  test('a swipe steers a game that is played, and scrolls nothing', async ({ page, host }) => {
    const frame = await embed(page, host);
    await page.touchscreen.tap(2, 2);
    await start(frame, 'seed=1');
    await expect(frame.locator('canvas')).toBeFocused();
    await swipe(page, { x: 200, y: 250 }, 0, -150);
    await wait(page, 200);
    await expectHead(frame, [15, 3]);
    expect(await scrolled(page)).toBe(0);
  });

  test('a menu can be pinched larger', async ({ page }) => {
    await openGame(page);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.synthesizePinchGesture', { x: 195, y: 400, scaleFactor: 2 });
    expect(await page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  });
});

test.describe('audio', () => {
  const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));

  test.beforeEach(({ page }) => page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  }));

  test('is never opened while the sound is off', async ({ page }) => {
    await openGame(page, './?seed=1&sound=off');
    await press(page, 'Enter');
    await eat(page, 1);
    expect(await states(page)).toEqual([]);
  });

  test('sleeps in a silence, wakes for a food, and closes with M', async ({ page }) => {
    await openGame(page);
    await press(page, 'Enter');
    await expect.poll(() => states(page)).toEqual(['running']);
    await expect.poll(() => states(page), { timeout: 30_000 }).toEqual(['suspended']);
    await eat(page, 1);
    await expect.poll(() => states(page)).toEqual(['running']);
    await press(page, 'm');
    await expect.poll(() => states(page)).toEqual(['closed']);
  });
});

test('a huge window gets a canvas of at most 4096×4096 pixels', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await page.evaluate(() => {
    document.querySelector('main').style.cssText = 'width: 15360px; height: 8640px';
  });
  await expect(page.locator('canvas')).toHaveAttribute('width', '5461');
  await expect(page.locator('canvas')).toHaveAttribute('height', '3072');
});

test('a game with no room, or hardly any, waits for more', async ({ page }) => {
  await openGame(page);
  await start(page, 'seed=1');
  for (const [width, height] of [[0, 0], [1, 1], [3, 500], [500, 3], [60, 40], [900, 600]]) {
    // The game must have seen each size, even one that leaves its canvas as it was.
    await page.evaluate((style) => new Promise((resolve) => {
      document.querySelector('main').style.cssText = style;
      new ResizeObserver(() => resolve()).observe(document.documentElement);
    }), `width: ${width}px; height: ${height}px`);
    await expect.poll(() => page.locator('canvas').evaluate(
      (canvas, most) => canvas.width <= most && Math.abs(canvas.width - canvas.clientWidth) <= 1,
      width,
    )).toBe(true);
  }
  await expect(page.locator('canvas')).toBeVisible();
  await expectState(page, { phase: 'paused', steps: 0 });
});

test('the file input is in the document, and a download outlives its click', async ({ page }) => {
  await openGame(page);
  await click(page, 'Settings');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open a')]);
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true);

  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export')]);
  const read = () => page.evaluate(async (url) => (await fetch(url)).text(), download.url());
  await wait(page, 10_000);
  expect(await read()).toMatch(/^snake-backup/);
});
