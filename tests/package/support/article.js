// Somebody's article with `<snake-game>` in it, and steps that the element's tests share.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './project.js';
import { uploadPackage } from './sites.js';

export const SCRIPT_TAG = '<script type="module" src="/snake/element.js"></script>';
export const ONE_GAME = `${SCRIPT_TAG}<snake-game></snake-game>`;
export const BARE_GAME = `${SCRIPT_TAG}<snake-game options="walls=wrap" bare></snake-game>`;

export const stateOf = (game) => game.evaluate((element) => element.state());
export const phaseOf = async (game) => (await stateOf(game)).phase;
export const screenOf = (game) => game.evaluate((element) => element.screen_text());
export const boxOf = (game) => game.locator('.screen').boundingBox();

/** The first passage of docs/hosting.md that `pattern` matches. */
export function fromManual(pattern) {
  return readFileSync(join(CHECKOUT, 'docs/hosting.md'), 'utf8').match(pattern)[0];
}

/** Puts a long article with `html` in it on the host, and the package beside it. */
export function publishArticle({ host, project }, html) {
  uploadPackage(host, project);
  host.files.set('/article.html', `<!doctype html><html lang="fr"><title>Article</title>
    <meta name="viewport" content="width=device-width">
    <input><p id="loading">The host's own</p>${html}${'<p>More to read.'.repeat(100)}`);
}

/** Resolves with the article's games, once they are ready. */
export async function openArticle({ page, host, project }, html, query = '') {
  publishArticle({ host, project }, html);
  await page.goto(`/article.html${query}`);
  return readyGames(page);
}

export async function readyGames(page) {
  await page.locator('snake-game').first().waitFor({ state: 'attached' });
  await page.evaluate(() => customElements.whenDefined('snake-game').then(() => {}));
  const games = await page.locator('snake-game').all();
  for (const game of games) await game.evaluate((element) => element.ready.then(() => {}));
  return games;
}

/** Clicks a corner, where there is no button, and steers with a key. */
export async function steer(game, key) {
  await game.click({ position: { x: 2, y: 2 } });
  await game.page().keyboard.press(key);
}

/** A button whose name begins with the words `name`, or matches that pattern. */
export function button(game, name) {
  const pattern = name instanceof RegExp ? name : new RegExp(`^${name}(?!\\w)`);
  return game.getByRole('button', { name: pattern }).first();
}

/** Presses a button as a screen reader does: it gets the focus, and a click that has no place. */
export function activate(game, name) {
  return button(game, name).evaluate((button) => {
    button.focus();
    button.click();
  });
}

/** Resolves with the text that the game's "Copy the link" puts on the clipboard. */
export async function copyLink(game) {
  await game.page().evaluate(() => {
    window.copied = new Promise((resolve) => (navigator.clipboard.writeText = resolve));
  });
  await activate(game, 'Copy the link');
  // The first share asks for a nickname.
  if (await game.getByLabel('Nickname').isVisible()) await activate(game, 'Share');
  return game.page().evaluate(() => window.copied);
}

/** Runs in the page. Plays a small game at once: eats one food, and quits. */
export function playToScore(element) {
  element.start('width=9&height=9&seed=1&walls=wrap');
  while (element.state().score === 0 && element.state().steps < 100) {
    const { body: [[x]], foods: [[foodX]] } = element.state();
    element.key(x === foodX ? 'ArrowDown' : 'ArrowRight');
    element.tick();
  }
  element.key('Escape');
  return element.state();
}
