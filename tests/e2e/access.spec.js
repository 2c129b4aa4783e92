// Languages, screen readers, focus, sound and full screen.

import { expect, test } from './support/fixtures.js';
import {
  activate, button, click, eat, expectScreen, expectState, field, openGame,
  press, reload, start, wait,
} from './support/game.js';

for (const [locale, lang, title] of [
  ['zh-CN', 'zh-Hans', '贪吃蛇'],
  ['zh-HK', 'zh-Hant', '貪吃蛇'],
  ['fr-FR', 'en', 'Snake'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test(`gets ${lang}`, async ({ page }) => {
      await openGame(page);
      await expect(page).toHaveTitle(title);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expectScreen(page, title);
    });
  });
}

test('a chosen language changes the page, and is remembered', async ({ page }) => {
  await openGame(page);
  await press(page, 'ArrowUp ArrowRight Enter ArrowRight');
  await expect(page).toHaveTitle('贪吃蛇');
  await reload(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('a screen reader hears the menu, the score, the pause and the outcome', async ({ page }) => {
  const [status, message] = [page.getByRole('status'), page.locator('[aria-live=polite]')];
  await openGame(page);
  await expect(page.getByRole('heading', { name: 'Snake' })).toBeAttached();
  await expect(button(page, 'Play')).toBeFocused();
  await press(page, 'ArrowRight');
  await expect(button(page, 'Lively game')).toBeFocused();
  await activate(page, 'Play');
  await expect(message).toContainText('Steer to start.');
  await activate(page, 'Start');
  await eat(page, 1);
  await expect(status).toHaveText('Score: 10');
  await press(page, 'Space');
  await expect(message).toContainText('Paused');
  await press(page, 'Escape');
  await expect(message).toContainText('You ended the game.');
});

test('the focus is visible, and Tab leads from the field to its buttons', async ({ page }) => {
  await openGame(page);
  await expect(button(page, 'Play')).toBeFocused();
  await expect(button(page, 'Play')).toHaveCSS('outline-style', 'solid');
  await press(page, 'Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'Start')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(page.getByRole('application')).toHaveCSS('outline-style', 'solid');
});

test('with forced colours every button has an outline', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const withoutOutline = (buttons) => buttons.filter((it) => {
    const { borderTopWidth, borderTopColor, backgroundColor } = getComputedStyle(it);
    const isUnseen = [backgroundColor, 'rgba(0, 0, 0, 0)'].includes(borderTopColor);
    return isUnseen || parseFloat(borderTopWidth) === 0;
  }).map((it) => it.textContent);
  await openGame(page);
  for (const name of ['Play', 'Start']) {
    await expect(button(page, name)).toBeVisible();
    expect(await page.getByRole('button').evaluateAll(withoutOutline)).toEqual([]);
    await activate(page, name);
  }
});

test('food, a record and death each have a tune, and M mutes them', async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    AudioParam.prototype.setValueAtTime = (hertz) => hertz && window.heard.push(hertz);
    navigator.vibrate = (milliseconds) => window.heard.push(`buzz ${milliseconds}`);
  });
  const heard = () => page.evaluate(() => window.heard.splice(0));
  await openGame(page);
  await press(page, 'Enter');
  await eat(page, 1);
  expect(await heard()).toEqual([880, 'buzz 12']);
  await wait(page, 6000);
  expect(await heard()).toEqual([523, 659, 784, 1047, 'buzz 120']);
  await start(page, 'seed=1');
  await wait(page, 6000);
  expect(await heard()).toEqual([220, 165, 110, 'buzz 120']);

  await start(page, 'seed=1');
  await press(page, 'm');
  await eat(page, 1);
  expect(await heard()).toEqual(['buzz 12']);
});

test('full screen goes on and off', async ({ page }) => {
  await openGame(page);
  await press(page, 'ArrowUp ArrowRight Enter ArrowUp ArrowUp ArrowUp ArrowUp ArrowRight');
  for (const isFull of [true, false]) {
    await press(page, 'Enter');
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
  }
});

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'with a touch screen' : 'with no touch screen', () => {
    test.use({ hasTouch });
    test('the settings offer only what works there', async ({ page }) => {
      await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
      await openGame(page);
      await click(page, 'Settings');
      await expect(field(page, 'Sound')).toBeAttached();
      await expect(field(page, 'Vibration')).toBeAttached({ attached: hasTouch });
      await expect(button(page, 'Full screen')).not.toBeAttached();
    });
  });
}

test('a bad option is named, over a game that still works', async ({ page }) => {
  await openGame(page, './?EDITION=+Star&utm_source=x&width=<img src=x>');
  await expectScreen(page, 'Bad option: width=<img src=x>');
  await expect(page.locator('img')).toHaveCount(0);
  await press(page, 'Enter');
  await expectState(page, { phase: 'ready', edition: 'star', width: 27 });
});
