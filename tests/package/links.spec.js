// Every link that `<snake-game>` shares leads back to it, and opens there once.

import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  BARE_GAME, ONE_GAME, SCRIPT_TAG, copyLink, openArticle, phaseOf, playToScore, publishArticle,
  readyGames, screenOf, stateOf,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

const GAP = '<div style="height: 200vh"></div>';

/** Plays a game, and resolves with its replay's code and the link that the game gives for it. */
async function shareReplay(game) {
  await game.evaluate(playToScore);
  await game.evaluate((element) => ['KeyV', 'KeyO'].forEach(element.key));
  const link = await copyLink(game);
  return { code: link.match(/SnkR[\w-]+$/)[0], link };
}

async function follow(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  return readyGames(page);
}

const canonical = (href) => `<link rel="canonical" href="${href}">`;

for (const { visited, head = '', shared } of [
  { visited: '?user=ann@example.com&otp=493817&pw=x#comments', shared: '' },
  { visited: '?u=ann#/games;s=1/snake?tab=2', shared: '#/games/snake' },
  { visited: '#/access_token=a&state=b', shared: '#/' },
  { visited: '?page_id=7&otp=1', head: canonical('?page_id=7'), shared: '?page_id=7' },
  { visited: '?otp=1#/games', head: canonical('/article.html;s=1'), shared: '#/games' },
  { visited: '?otp=1', head: canonical('https://elsewhere.example/'), shared: '' },
]) {
  test(`from ${visited} ${head} it opens, in view`, async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, head + GAP + ONE_GAME, visited);
    const { code, link } = await shareReplay(game);
    expect(link).toBe(`${host.origin}/article.html${shared}#replay=${code}`);
    await follow(page, link);
    expect(await screenOf(game)).toContain('Watch');
    await expect(game).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(`/article.html${shared}`);
  });
}

test('it has no session and no login, whatever `address` is', async ({ page, host, project }) => {
  publishArticle({ host, project }, ONE_GAME);
  host.files.set('/post.html;jsessionid=AB12', host.files.get('/article.html'));
  host.contentTypes['.html;jsessionid=AB12'] = 'text/html';
  const login = host.origin.replace('//', '//ann:secret@');
  const [game] = await follow(page, `${login}/post.html;jsessionid=AB12?otp=493817`);
  const { code, link } = await shareReplay(game);
  expect(link).toBe(`${host.origin}/post.html#replay=${code}`);
  for (const address of ['#', 'post.html', 'http://']) {
    await game.evaluate((element, address) => (element.address = address), address);
    expect(await copyLink(game)).toBe(link);
  }
});

test('from a page on disk it has no folder', async ({ page, project }) => {
  const script = readFileSync(project.path('node_modules/console-snake/package/build/element.js'));
  const html = `<meta charset="utf-8"><snake-game></snake-game>
    <script type="module">${script}</script>`;
  writeFileSync(project.path('on-disk.html'), html);
  const [game] = await follow(page, pathToFileURL(project.path('on-disk.html')).href);
  const { code, link } = await shareReplay(game);
  expect(link).toBe(`on-disk.html#replay=${code}`);
});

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
  await page.evaluate(() => history.pushState(null, '', '/next$&?a=b'));
  const { code, link } = await shareReplay(game);
  expect(link).toBe(`${host.origin}/next$&#replay=${code}`);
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

for (const [what, address] of [
  ['the page\'s own anchor', '?level=3&challenge=accepted#level-design'],
  ['a link within the page\'s query', '?next=%2Fpost%23level%3D3&id=7'],
]) {
  test(`${what} is left alone`, async ({ page, host, project }) => {
    const [game] = await openArticle({ page, host, project }, GAP + ONE_GAME, address);
    await expect(page).toHaveURL(`/article.html${address}`);
    await expect(game).not.toBeInViewport();
    expect(await screenOf(game)).toContain('Lively game');
  });
}

test('a result\'s Share gives the same link', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME, '?otp=493817');
  const { link } = await shareReplay(game);
  await game.evaluate(playToScore);
  await page.evaluate(() => {
    window.copied = new Promise((resolve) => (navigator.clipboard.writeText = resolve));
  });
  await game.evaluate((element) => element.key('KeyR'));
  expect(await page.evaluate(() => window.copied)).toContain(link);
});

for (const kind of ['', 'bare']) {
  test(`in a box of 300×250, ${kind || 'whole'}, its text can be read`, async (
    { page, host, project },
  ) => {
    const [sharer] = await openArticle({ page, host, project }, ONE_GAME);
    const { link } = await shareReplay(sharer);
    publishArticle({ host, project }, `${SCRIPT_TAG}
      <snake-game storage="friend" style="width: 300px; height: 250px" ${kind}></snake-game>`);
    for (const address of [link, '/article.html#level=2', '/article.html#challenge=2026-12-24']) {
      const [game] = await follow(page, address);
      const sizes = await game.locator('.screen *').evaluateAll((elements) => elements
        .filter((it) => it.checkVisibility() && !it.firstElementChild && it.textContent)
        .map((it) => parseFloat(getComputedStyle(it).fontSize)));
      expect(sizes).not.toEqual([]);
      expect(Math.min(...sizes), address).toBeGreaterThanOrEqual(13);
      expect(await game.locator('.page').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
  });
}
