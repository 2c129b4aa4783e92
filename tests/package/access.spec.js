// `<snake-game>` serves those who use a screen reader.

import AxeBuilder from '@axe-core/playwright';
import {
  BARE_GAME, ONE_GAME, activate, openArticle, phaseOf, playToScore, stateOf, steer,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).include('snake-game').analyze();
  expect(violations).toEqual([]);
}

test('a screen reader\'s Play and Start leave the keys working', async (
  { page, host, project },
) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await activate(game, 'Play');
  await activate(game, 'Start');
  await expect(game).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await stateOf(game)).snakes[0].heading).toBe('down');
  expect(await phaseOf(game)).toBe('playing');
});

test('axe-core finds nothing in its menus, its field or a result', async (
  { page, host, project },
) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await expectNoViolations(page);
  for (const names of [['Settings'], ['Back', 'Play']]) {
    for (const name of names) await activate(game, name);
    await expectNoViolations(page);
  }
  await game.evaluate(playToScore);
  await expectNoViolations(page);
});

test('axe-core finds nothing in a bare game', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, BARE_GAME);
  await expectNoViolations(page);
  await steer(game, 'ArrowDown');
  for (const [key, phase] of [['Space', 'paused'], ['Escape', 'over']]) {
    await page.keyboard.press(key);
    expect(await phaseOf(game)).toBe(phase);
    await expectNoViolations(page);
  }
});

test('the page can take the focus when a game ends', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await game.evaluate((element) => {
    element.addEventListener('snake-end', () => document.querySelector('input, textarea').focus());
    element.start('walls=wrap');
    element.tick();
    element.key('Space');
  });
  await game.getByRole('button', { name: 'Quit' }).click();
  expect(await phaseOf(game)).toBe('over');
  await expect(page.getByRole('textbox')).toBeFocused();
});
