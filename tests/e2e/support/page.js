// Steps that the hosting tests share. Each takes a page or a frame.

import { expect } from '@playwright/test';

export function untilPlayable(frame) {
  return expect.poll(() => frame.evaluate(() => 'snake' in window).catch(() => false)).toBe(true);
}

export function stateOf(frame) {
  return frame.evaluate(() => window.snake?.state());
}

/** Presses Enter if a menu is up, and waits for the snake to move off downwards. */
export async function expectToPlay(page, frame = page) {
  await untilPlayable(frame);
  await expect(frame.locator('#trouble')).toBeHidden();
  if ((await stateOf(frame)).phase === 'menu') await page.keyboard.press('Enter');
  const { phase, body: [[, startRow]] } = await stateOf(frame);
  expect(phase).toBe('ready');
  await page.keyboard.press('ArrowDown');
  await frame.waitForFunction((row) => snake.state().body[0][1] > row, startRow);
}

/** Expects a message in the window that gives `advice`, in Chinese too. */
export async function expectTrouble(page, advice) {
  const trouble = page.locator('#trouble');
  await expect(trouble).toContainText(advice);
  await expect(trouble).toContainText(/\p{Script=Han}/u);
  await expect(trouble).toBeVisible();
  await expect(trouble).toHaveCSS('opacity', '1');
  await expect(trouble).toBeInViewport();
}

/** Opens the game and waits until the service worker has stored it. */
export async function visitAndStore(page, url = './') {
  await page.goto(url);
  await untilPlayable(page);
  await expect.poll(() => page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === new URL('./', location).href && registration.active?.state;
  })).toBe('activated');
}
