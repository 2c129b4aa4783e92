// Every link that `<snake-game>` shares leads back to it, and opens there once.

import {
  BARE_GAME, ONE_GAME, SCRIPT_TAG, copyLink, openArticle, phaseOf, playToScore, readyGames,
  screenOf, stateOf,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

const GAP = '<div style="height: 200vh"></div>';

/** Plays a game, and resolves with its replay's code and the link that the game gives for it. */
async function shareReplay(game) {
  await game.evaluate(playToScore);
  await game.evaluate((element) => element.key('KeyR'));
  return { code: await game.evaluate((element) => element.replay()), link: await copyLink(game) };
}

async function follow(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  return readyGames(page);
}

for (const [query, kept] of [
  ['?page_id=7#comments', '?page_id=7'],
  ['#/games?tab=2', '#/games?tab=2'],
  [
    `?access_token=a&author=2&session=3&PHPSESSID=${'f'.repeat(26)}#/games?email=a%40b.c`,
    '?author=2&session=3#/games',
  ],
]) {
  test(`from ${query} it opens, in view`, async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, GAP + ONE_GAME, query);
    const { code, link } = await shareReplay(game);
    expect(link).toBe(`${host.origin}/article.html${kept}#replay=${code}`);
    await follow(page, link);
    expect(await screenOf(game)).toContain('Watch');
    await expect(game).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(`/article.html${kept}`);
  });
}

test('it opens in the game that shared it', async ({ page, host, project }) => {
  const html = `${ONE_GAME}<snake-game></snake-game><snake-game id="蛇 & co"></snake-game>`;
  const games = await openArticle({ page, host, project }, html);
  for (const sharer of games) {
    await follow(page, (await shareReplay(sharer)).link);
    for (const game of games) expect(await phaseOf(game) !== 'menu').toBe(game === sharer);
    await expect(sharer).toBeInViewport({ ratio: 1 });
  }
});

test('it opens in a game within another component', async ({ page, host, project }) => {
  const html = `${SCRIPT_TAG}<div><template shadowrootmode="open"><snake-game></snake-game>
    </template></div>`;
  const [game] = await openArticle({ page, host, project }, html);
  await follow(page, (await shareReplay(game)).link);
  expect(await screenOf(game)).toContain('Watch');
});

test('it follows a router, or else `address`', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await page.evaluate(() => history.pushState(null, '', '/next?a=$&b'));
  const { code, link } = await shareReplay(game);
  expect(link).toBe(`${host.origin}/next?a=$&b#replay=${code}`);
  await game.evaluate((element) => (element.address = '/play/?c'));
  expect(await copyLink(game)).toBe(`${host.origin}/play/?c#replay=${code}`);
});

for (const [way, go] of Object.entries({
  'an anchor': (fragment) => (location.hash = fragment),
  'a router': (fragment) => history.pushState({ ofRouter: 1 }, '', fragment),
})) {
  test(`a level that ${way} leads to opens, once`, async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, GAP + BARE_GAME);
    await page.evaluate(go, '#level=2');
    await expect.poll(async () => (await stateOf(game)).goal).not.toBeNull();
    await expect(game).toBeInViewport({ ratio: 1 });

    await game.evaluate((element) => {
      element.start('walls=wrap');
      element.tick();
    });
    await page.reload();
    await readyGames(page);
    expect(await stateOf(game)).toMatchObject({ phase: 'paused', goal: null });
  });
}

test('what it opened outlasts a change of attribute', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME, '#level=2');
  await game.evaluate((element) => Object.assign(element, { options: 'theme=light' }).ready);
  expect((await stateOf(game)).goal).not.toBeNull();
});

test('the page\'s own anchors are left alone', async ({ page, host, project }) => {
  const address = '?level=3&challenge=accepted#level-design';
  const [game] = await openArticle({ page, host, project }, GAP + ONE_GAME, address);
  await expect(page).toHaveURL(`/article.html${address}`);
  await expect(game).not.toBeInViewport();
  expect(await screenOf(game)).toContain('Welcome');
});
