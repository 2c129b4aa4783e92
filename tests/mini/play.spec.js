// dist/mini.html, as a player and a site owner meet it.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { swipe } from '../e2e/support/fingers.js';
import { expect, test } from '../e2e/support/fixtures.js';
import { DIST } from '../e2e/support/host.js';
import { cellsWith, eatFirstFood, open, textOn, waitSteps } from './canvas.js';

const MOST_GZIPPED_BYTES = 25_000;
const FILE = new URL('mini.html', DIST);
const START = [[11, 4], [12, 4], [13, 4], [14, 4], [15, 4]];

const snakeOn = (page) => cellsWith(page, '●');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('it is within its budget of bytes, notices included', () => {
  const html = readFileSync(FILE, 'utf8');
  for (const part of ['wasm-bindgen-', 'rand-', 'getrandom-', 'free of charge']) {
    expect(html.includes(part), part).toBe(true);
  }
  expect(gzipSync(html, { level: 9 }).length).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test('it waits on the field, eats, hits the wall and plays again', async ({ page }) => {
  await open(page, 'mini.html');
  await press(page, 'Space');
  await waitSteps(page, 3);
  expect(await snakeOn(page)).toEqual(START);
  const wall = await cellsWith(page, '□');
  expect([wall.length, wall[0], wall.at(-1)]).toEqual([108, [-1, -1], [27, 25]]);

  await eatFirstFood(page);
  expect(await snakeOn(page)).toHaveLength(6);
  expect(await textOn(page)).toContain('Score: 10 ');
  await waitSteps(page, 30);
  expect(await textOn(page)).toContain('You hit the wall.');

  await press(page, 'Space');
  expect(await snakeOn(page)).toEqual(START);
  expect(await textOn(page)).toContain('Score: 0 ');
  await press(page, 's');
  await waitSteps(page, 1);
  expect(await snakeOn(page)).toContainEqual([15, 5]);
});

test('F3 and F4 change the pace of the timer and the value of food', async ({ page }) => {
  await open(page, 'mini.html');
  await press(page, ...Array(6).fill('F3'), 'ArrowDown');
  // The step that is already due keeps its time, as after a `Sleep` in C.
  await page.clock.runFor(200 + 3 * 50);
  expect((await snakeOn(page)).at(-1)).toEqual([15, 8]);
  expect(await textOn(page)).toContain('Food value: 20');

  await press(page, 'F4', 'F4');
  await page.clock.runFor(50 + 2 * 110 - 1);
  expect((await snakeOn(page)).at(-1)).toEqual([15, 10]);
});

test('the snake moves on while F3 and F4 are pressed in turn', async ({ page }) => {
  await open(page, 'mini.html');
  await press(page, 'ArrowDown');
  for (let round = 0; round < 5; round++) {
    for (const key of ['F3', 'F4']) {
      await press(page, key);
      await page.clock.runFor(100);
    }
  }
  expect((await snakeOn(page)).at(-1)).toEqual([15, 9]);
});

test('it pauses on Space, however long that is held, and on losing the focus', async ({ page }) => {
  await open(page, 'mini.html');
  await press(page, 'ArrowRight');
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await waitSteps(page, 3);
  expect(await snakeOn(page)).toEqual(START);

  await press(page, 'Space');
  await waitSteps(page, 1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await waitSteps(page, 3);
  expect((await snakeOn(page)).at(-1)).toEqual([16, 4]);
  expect(await textOn(page)).toContain('Paused.');
});

test('it takes its own keys from the browser, and no others', async ({ page }) => {
  await open(page, 'mini.html');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  await press(page, 'F3', 'Control+a', 'Tab', 'x', 'ArrowUp');
  expect(await page.evaluate(() => window.taken)).toEqual(['F3', 'ArrowUp']);
});

test('a script plays through window.snake, from disk too', async ({ page }) => {
  await open(page, FILE.href);
  const { interval, text } = await page.evaluate(() => {
    for (const code of ['F4', 'ArrowDown', 'ArrowLeft', 'ArrowUp']) snake.key(code);
    for (let step = 0; step < 3; step++) snake.tick();
    return { interval: snake.interval_ms(), text: snake.screen_text() };
  });
  expect(interval).toBe(230);
  expect(text).toContain('You bit yourself.');
  expect(await textOn(page)).toBe(text);
});

test('as a 404 page it plays at any path, alone', async ({ page, host, expectedErrors }) => {
  expectedErrors.push(/404/);
  const missing = `${host.origin}/no/such/page.php?a=b`;
  const answer = { status: 404, contentType: 'text/html', body: readFileSync(FILE) };
  await page.route((url) => url.href === missing, (route) => route.fulfill(answer));
  await open(page, missing);
  await eatFirstFood(page);
  expect(await textOn(page)).toContain('Score: 10 ');
  expect(host.requests).toEqual([]);
});

test.describe('on a Chinese phone', () => {
  test.use({ locale: 'zh-CN', hasTouch: true, viewport: { width: 360, height: 640 } });

  test('swipes steer, and a tap pauses and plays again', async ({ page }) => {
    const middle = { x: 180, y: 320 };
    const tap = () => page.touchscreen.tap(middle.x, middle.y);
    await open(page, 'mini.html');
    expect(await textOn(page)).toContain('得分：0');

    for (const [across, down, head] of [
      [0, 60, [15, 6]],
      [60, 0, [17, 6]],
      [0, -60, [17, 4]],
      [0, -60, [17, 2]],
      [-60, 0, [15, 2]],
    ]) {
      await swipe(page, middle, across, down);
      await waitSteps(page, 2);
      expect(await snakeOn(page)).toContainEqual(head);
    }
    await tap();
    expect(await textOn(page)).toContain('已暂停');
    await tap();
    await waitSteps(page, 20);
    expect(await textOn(page)).toContain('再来一局');
    await tap();
    expect(await snakeOn(page)).toEqual(START);
  });
});
