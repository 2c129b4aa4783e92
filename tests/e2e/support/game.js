// Steps that the tests of play share.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { stateOf, untilPlayable } from './page.js';
import { installSpy } from './spy.js';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export function readFixture(name) {
  return readFileSync(new URL(`../../fixtures/v1/${name}`, import.meta.url), 'utf8');
}

/** Opens the game with a spy in it. Time stands still there, until `wait` moves it on. */
export async function openGame(page, address = './?seed=1') {
  await page.clock.install({ time: '2026-12-25T12:00:00' });
  await page.clock.pauseAt('2026-12-25T12:01:00');
  await openGameInRealTime(page, address);
}

export async function openGameInRealTime(page, address = './?seed=1') {
  await page.addInitScript(installSpy);
  await page.goto(address);
  await untilPlayable(page);
}

export async function reload(page) {
  await page.reload();
  await untilPlayable(page);
}

export function wait(page, milliseconds) {
  return page.clock.runFor(milliseconds);
}

export function start(page, options) {
  return page.evaluate((options) => snake.start(options), options);
}

/** Presses each of `keys`, which are parted by spaces. */
export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function expectState(page, part) {
  await expect.poll(() => stateOf(page)).toMatchObject(part);
}

export async function expectHead(page, head) {
  expect((await stateOf(page)).body[0]).toEqual(head);
}

export async function expectScreen(page, text) {
  await expect.poll(() => page.evaluate(() => snake.screen_text())).toContain(text);
}

export function find(page, text) {
  return page.evaluate((text) => spy.find(text), text);
}

/** Clicks each of `texts` on the canvas. */
export async function click(page, ...texts) {
  for (const text of texts) {
    const { x, y } = await find(page, text);
    await page.mouse.click(x, y);
  }
}

export async function tap(page, ...texts) {
  for (const text of texts) {
    const { x, y } = await find(page, text);
    await page.touchscreen.tap(x, y);
  }
}

/** Chases the food until the score has gone up `foods` times. `steer` presses a direction's key. */
export async function eat(page, foods, steer = (direction) => press(page, `Arrow${direction}`)) {
  for (let state = await stateOf(page), eaten = 0; eaten < foods;) {
    await steer(toward(state));
    await wait(page, state.interval_ms);
    const next = await stateOf(page);
    expect(next.phase).toBe('playing');
    eaten += next.score > state.score;
    state = next;
  }
}

function toward({ body, foods: [[foodX, foodY]], width, height }) {
  const [[x, y]] = body;
  const cells = { Up: [x, y - 1], Right: [x + 1, y], Down: [x, y + 1], Left: [x - 1, y] };
  const distance = ([x, y]) => {
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    const isFree = isInside && !body.some((cell) => cell[0] === x && cell[1] === y);
    return isFree ? Math.abs(x - foodX) + Math.abs(y - foodY) : width + height;
  };
  return Object.keys(cells).sort((one, other) => distance(cells[one]) - distance(cells[other]))[0];
}
