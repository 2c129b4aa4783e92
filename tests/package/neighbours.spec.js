// `<snake-game>` leaves Esc to a dialog, shares a day's challenge, and shares a page with others.

import {
  BARE_GAME, ONE_GAME, SCRIPT_TAG, activate, copyLink, openArticle, phaseOf, publishArticle,
  readyGames, screenOf, stateOf, steer,
} from './support/article.js';
import { eatFood } from '../e2e/support/storage.js';
import { expect, test } from './support/fixtures.js';

for (const [screen, html, reach] of [
  ['the home page', ONE_GAME, () => {}],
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
  await activate(second, 'Today');
  await activate(second, /^Fr 25/);
  await activate(second, /^Daily challenge/);
  const link = await copyLink(second);
  expect(link).toBe(`${host.origin}/article.html#game=b&challenge=2026-12-25`);

  await page.goto('about:blank');
  await page.goto(link);
  await readyGames(page);
  expect(await screenOf(second)).toContain('2026-12-25');
  await expect(second).toBeInViewport({ ratio: 1 });

  await first.evaluate((element, link) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text', link);
    element.shadowRoot.querySelector('.screen')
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

test('an element with one name keeps a game on each page', async ({ page, host, project }) => {
  publishArticle({ host, project }, `${SCRIPT_TAG}<snake-game id="a" storage="blog"></snake-game>`);
  host.files.set('/other.html', host.files.get('/article.html'));
  const visit = (path) => page.goto(path).then(() => readyGames(page));
  const pages = [{ path: '/article.html', steps: 2 }, { path: '/other.html', steps: 3 }];
  for (const { path, steps } of pages) {
    const [game] = await visit(path);
    expect(await game.evaluate((element, steps) => {
      const { phase } = element.state();
      element.start('seed=1');
      for (let step = 0; step < steps; step++) element.tick();
      element.key('Space');
      return phase;
    }, steps)).toBe('menu');
  }
  for (const { path, steps } of pages) {
    const [game] = await visit(`${path}?utm_source=mail`);
    expect(await stateOf(game)).toMatchObject({ phase: 'paused', steps });
  }
});
