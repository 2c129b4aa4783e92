// `<snake-game>` leaves Esc to a dialog, shares a day's challenge, and shares a page with others.

import {
  BARE_GAME, ONE_GAME, activate, copyLink, openArticle, phaseOf, readyGames, screenOf, steer,
} from './support/article.js';
import { eatFood } from '../e2e/support/storage.js';
import { expect, test } from './support/fixtures.js';

for (const [screen, html, reach] of [
  ['the welcome screen', ONE_GAME, () => {}],
  ['a bare game that has not begun', BARE_GAME, () => {}],
  ['a bare game that it has just ended', BARE_GAME, async (game) => {
    await steer(game, 'ArrowDown');
    await game.page().keyboard.press('Escape');
    expect(await phaseOf(game)).toBe('over');
    await expect(game).toBeVisible();
  }],
]) {
  test(`Esc closes a dialog from ${screen}`, async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, `<dialog>${html}</dialog>`);
    await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    await expect(game).toBeFocused();
    await reach(game);
    await page.keyboard.press('Escape');
    await expect(game).toBeHidden();
  });
}

test('a challenge is shared, and opens by link and by paste', async ({ page, host, project }) => {
  await page.clock.setFixedTime('2026-12-25T12:00:00');
  const html = `${ONE_GAME}<snake-game id="b"></snake-game>`;
  const [first, second] = await openArticle({ page, host, project }, html, '?page_id=7');
  await activate(second, 'Daily challenge');
  await activate(second, '2026-12-25');
  const link = await copyLink(second);
  expect(link).toBe(`${host.origin}/article.html?page_id=7#game=b&challenge=2026-12-25`);

  await page.goto('about:blank');
  await page.goto(link);
  await readyGames(page);
  expect(await screenOf(second)).toContain('2026-12-25');
  await expect(second).toBeInViewport({ ratio: 1 });

  await first.evaluate((element, link) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text', link);
    element.shadowRoot.querySelector('canvas')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, link);
  await expect.poll(() => screenOf(first)).toContain('2026-12-25');
});

test('a challenge in the page\'s query opens', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME, '?challenge=2026-12-24');
  expect(await screenOf(game)).toContain('2026-12-24');
  await expect(page).toHaveURL('/article.html');
});

/** Runs in the page. Each game eats its number of foods, and is left with `lastKey`. */
const playAll = (foods, lastKey) => `
  document.querySelectorAll('snake-game').forEach((snake, nth) => {
    snake.start('seed=1');
    for (let food = 0; food < [${foods}][nth]; food++) (${eatFood})();
    snake.key('${lastKey}');
  })`;

test('two elements share their records at once', async ({ page, host, project }) => {
  const [, second] = await openArticle({ page, host, project }, ONE_GAME + ONE_GAME);
  await page.evaluate(playAll([3, 1], 'Escape'));
  expect(await screenOf(second)).toContain('Rank: 2');
  expect(await screenOf(second)).not.toContain('new best');
});

test('after a reload each element has its own paused game', async ({ page, host, project }) => {
  const games = await openArticle({ page, host, project }, ONE_GAME + ONE_GAME);
  await page.evaluate(playAll([1, 2], 'Space'));
  await page.reload();
  await readyGames(page);
  const scores = games.map((game) => game.evaluate((element) => element.state().score));
  expect(await Promise.all(scores)).toEqual([10, 20]);
});
