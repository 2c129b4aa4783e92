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

/** The wait between resuming by hand and the step's own. */
export const COUNTDOWN_MS = 900;
/** After this, a second tap is one of its own. */
export const DOUBLE_TAP_MS = 500;

export function readFixture(name, version = 1) {
  return readFileSync(new URL(`../../fixtures/v${version}/${name}`, import.meta.url), 'utf8');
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

/** The screen's words, however its lines are broken, and without the sides of its boxes. */
export async function screenOf(page) {
  return (await page.evaluate(() => snake.screen_text())).replace(/[\s│]+/g, ' ');
}

export async function expectScreen(page, text) {
  await expect.poll(() => screenOf(page)).toContain(text);
}

/** Expects the page with that heading. The home page's is "Snake". */
export async function expectPage(page, title) {
  await expect(page.locator('#title')).toHaveText(title);
}

/** A button whose name begins with the words `name`. */
export function button(page, name) {
  const escaped = name.replace(/[.*+?()[\]\\]/g, '\\$&');
  return page.getByRole('button', { name: new RegExp(`^${escaped}(?!\\w)`) }).first();
}

/** Presses buttons as a screen reader does, which needs no clock. */
export async function activate(page, ...names) {
  for (const name of names) await button(page, name).dispatchEvent('click');
}

/** The list, checkbox or text field with that label. */
export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

/** Scrolls to a button, and returns its middle in CSS pixels. */
export async function find(page, name) {
  const target = button(page, name);
  await target.evaluate((it) => it.scrollIntoView({ block: 'nearest' }), null, { timeout: 10_000 });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Lets so much time pass that the next tap is not the rest of a double tap, unless a game runs. */
async function hesitate(page) {
  if (await page.evaluate(() => snake.interval_ms()) === 0) await wait(page, DOUBLE_TAP_MS);
}

/** Clicks each of the buttons that `names` name. */
export async function click(page, ...names) {
  for (const name of names) {
    await hesitate(page);
    const { x, y } = await find(page, name);
    await page.mouse.click(x, y);
  }
}

export async function tap(page, ...names) {
  for (const name of names) {
    await hesitate(page);
    const { x, y } = await find(page, name);
    await page.touchscreen.tap(x, y);
  }
}

/** Waits until the canvas has a pixel for each of the screen's. It learns its size a frame late. */
export async function untilCanvasFits(page) {
  await expect.poll(() => page.locator('canvas').evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const gap = (pixels, css) => Math.abs(pixels - css * devicePixelRatio);
    return Math.max(gap(canvas.width, width), gap(canvas.height, height));
  }), { intervals: [20] }).toBeLessThanOrEqual(1);
}

/** Where the field is painted. Returns the square of any cell, in the canvas's pixels. */
export async function locateField(page, headCell) {
  await untilCanvasFits(page);
  const [headX, headY] = headCell ?? (await stateOf(page)).body[0];
  const { x, y, side } = await page.evaluate(() => spy.head);
  return ([column, row]) => ({ x: x + (column - headX) * side, y: y + (row - headY) * side, side });
}

/** Returns the middle of any cell of the field, in the window's CSS pixels. */
export async function locateCells(page, headCell) {
  const squareOf = await locateField(page, headCell);
  const { left, top, scale } = await page.locator('canvas').evaluate((canvas) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    return { left, top, scale: width / canvas.width };
  });
  return (cell) => {
    const { x, y, side } = squareOf(cell);
    return { x: left + (x + side / 2) * scale, y: top + (y + side / 2) * scale };
  };
}

/** Whether painting all of the canvas again leaves it as it is. */
export function isAsIfPaintedAfresh(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const before = canvas.toDataURL();
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    return canvas.toDataURL() === before;
  });
}

/** Drops a file on the game. `content` is its text, its bytes, or its size. */
export async function drop(page, content) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    const bytes = typeof content === 'string' ? content : new Uint8Array(content);
    transfer.items.add(new File([bytes], 'file.txt'));
    return transfer;
  }, Buffer.isBuffer(content) ? [...content] : content);
  await page.locator('.screen').dispatchEvent('drop', { dataTransfer });
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, 'ControlOrMeta+v');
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
