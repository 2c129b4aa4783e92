// `<snake-game>`, as installed, in other people's pages.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.js';
import { CHECKOUT } from './support/project.js';
import { UNDER_VITE, uploadPackage } from './support/sites.js';

const SCRIPT_TAG = '<script type="module" src="/snake/element.js"></script>';
const ONE_GAME = `${SCRIPT_TAG}<snake-game></snake-game>`;

const stateOf = (game) => game.evaluate((element) => element.state());
const phaseOf = async (game) => (await stateOf(game)).phase;

/** Puts a long article with `html` in it on the host, and the package beside it. */
function publishArticle({ host, project }, html) {
  uploadPackage(host, project);
  host.files.set('/article.html', `<!doctype html><html lang="fr"><title>Article</title>
    <input><p id="loading">The host's own</p>${html}<div style="height: 400vh"></div>`);
}

/** Resolves with the article's games, once they are ready. */
async function openArticle({ page, host, project }, html) {
  publishArticle({ host, project }, html);
  await page.goto('/article.html');
  return readyGames(page);
}

async function readyGames(page) {
  await page.locator('snake-game').first().waitFor();
  await page.evaluate(() => customElements.whenDefined('snake-game').then(() => {}));
  const games = await page.locator('snake-game').all();
  for (const game of games) await game.evaluate((element) => element.ready.then(() => {}));
  return games;
}

/** Clicks a corner, where there is no button, and steers with a key. */
async function steer(game, key) {
  await game.click({ position: { x: 2, y: 2 } });
  await game.page().keyboard.press(key);
}

/** Runs in the page. Plays a small game at once: eats one food, and quits. */
function playToScore(element) {
  element.start('width=9&height=9&seed=1&walls=wrap');
  while (element.state().score === 0 && element.state().steps < 100) {
    const { body: [[x]], foods: [[foodX]] } = element.state();
    element.key(x === foodX ? 'ArrowDown' : 'ArrowRight');
    element.tick();
  }
  element.key('Escape');
  return element.state();
}

test('the documented tags play, and fit a phone', async ({ page, host, project }) => {
  const manual = readFileSync(join(CHECKOUT, 'docs/hosting.md'), 'utf8');
  const [tags] = manual.match(/<script type="module" src=.*?<\/snake-game>/s);
  await page.setViewportSize({ width: 390, height: 844 });
  const [game] = await openArticle({ page, host, project }, tags);
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'star' });
  await steer(game, 'ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('it sizes to its box, and follows it', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  const canvasSize = () => game.locator('canvas').evaluate(({ width, height }) => [width, height]);
  for (const [width, height] of [[640, 400], [300, 500]]) {
    const style = `width: ${width}px; height: ${height}px`;
    await game.evaluate((element, style) => element.setAttribute('style', style), style);
    await expect.poll(canvasSize).toEqual([width, height]);
  }
});

test('it touches nothing of the host', async ({ page, host, project }) => {
  const html = '<snake-game options="lang=zh-Hans&walls=wrap" bare></snake-game>';
  publishArticle({ host, project }, html);
  await page.goto('/article.html?edition=star#section-2');
  const ofTheHost = () => page.evaluate(() => ({
    html: document.documentElement.outerHTML.replace(/<snake-game.*?>/, ''),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    address: location.href,
    history: [history.length, history.state],
    hasGlobal: 'snake' in window,
    scrollY,
  }));
  const before = await ofTheHost();
  await page.getByRole('textbox').focus();
  await page.evaluate(() => import('/snake/element.js').then(() => {}));
  const [game] = await readyGames(page);

  await page.keyboard.type('wasd p');
  await expect(page.getByRole('textbox')).toHaveValue('wasd p');
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'classic' });

  await steer(game, 'ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(2);
  expect(await ofTheHost()).toEqual(before);

  await page.getByRole('textbox').click();
  await game.hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test('it tells of a start, a score and an end', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await game.evaluate((element) => {
    window.heard = [];
    for (const name of ['snake-start', 'snake-score', 'snake-end']) {
      element.addEventListener(name, ({ type, detail }) => window.heard.push({ type, detail }));
    }
  });
  const { score, steps } = await game.evaluate(playToScore);
  const replay = await game.evaluate((element) => element.replay());
  expect(score).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    { type: 'snake-start', detail: { score: 0, width: 9 } },
    { type: 'snake-score', detail: { score, steps } },
    { type: 'snake-end', detail: { score, outcome: 'quit', replay } },
  ]);
});

test('a link to a replay opens in the game of the page', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await game.evaluate(playToScore);
  await page.goto(`/article.html?again#replay=${await game.evaluate((it) => it.replay())}`);
  await readyGames(page);
  expect(await game.evaluate((element) => element.screen_text())).toMatch(/Watch/);
});

test('a missing module is explained', async ({ page, host, project, expectedErrors }) => {
  expectedErrors.push(/404/);
  await openArticle({ page, host, project }, ONE_GAME);
  host.files.delete('/snake/snake_bg.wasm');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/did not load.*snake_bg\.wasm.*404/);
  await expect(page.locator('snake-game').evaluate((game) => game.ready)).rejects.toThrow(/404/);
});

test.describe('several on a page', () => {
  const game = (storage) => `<snake-game options="width=9&height=9&walls=wrap" bare
    storage="${storage}" style="display: inline-block; width: 400px; height: 300px"></snake-game>`;
  const HTML = SCRIPT_TAG + game('one') + game('two');

  test('each has its own focus and timer', async ({ page, host, project }) => {
    const [one, two] = await openArticle({ page, host, project }, HTML);
    expect(host.moduleDownloads).toBe(1);
    await steer(one, 'ArrowDown');
    await expect.poll(async () => (await stateOf(one)).steps).toBeGreaterThan(1);
    expect(await stateOf(two)).toMatchObject({ phase: 'ready', steps: 0 });

    await steer(two, 'ArrowUp');
    const left = await stateOf(one);
    expect(left.phase).toBe('paused');
    await expect.poll(async () => (await stateOf(two)).steps).toBeGreaterThan(2);
    expect(await stateOf(one)).toEqual(left);
  });

  test('each keeps its records under its own name', async ({ page, host, project }) => {
    const [one] = await openArticle({ page, host, project }, HTML);
    const { score } = await one.evaluate(playToScore);
    expect(score).toBeGreaterThan(0);
    await page.reload();
    const states = await Promise.all((await readyGames(page)).map(stateOf));
    expect(states.map(({ best }) => best)).toEqual([score, 0]);
  });
});

test('removed, it leaves no timer, listener, node or memory', async ({ page, host, project }) => {
  await page.addInitScript(() => {
    window.timers = new Set();
    const { setInterval: set, clearInterval: clear } = window;
    window.setInterval = (...values) => [...window.timers.add(set(...values))].at(-1);
    window.clearInterval = (id) => window.timers.delete(id) && clear(id);
    for (const name of ['instantiate', 'instantiateStreaming']) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (...values) => {
        const result = await instantiate(...values);
        window.memory = result.instance.exports.memory;
        return result;
      };
    }
  });
  await openArticle({ page, host, project }, ONE_GAME);
  const devTools = await page.context().newCDPSession(page);

  async function afterGames(count) {
    const running = await page.evaluate(async (count) => {
      let running = 0;
      for (let made = 0; made < count; made++) {
        const game = document.createElement('snake-game');
        document.body.prepend(game);
        await game.ready;
        game.start('pilot=auto');
        running += window.timers.size;
        game.remove();
        // One that goes before it is ready must not start afterwards.
        document.body.appendChild(document.createElement('snake-game')).remove();
        await new Promise(requestAnimationFrame);
      }
      return running;
    }, count);
    expect(running).toBe(count);
    const held = await page.evaluate(() =>
      ({ timers: window.timers.size, bytes: window.memory.buffer.byteLength }));
    await devTools.send('HeapProfiler.collectGarbage');
    return { ...held, ...await devTools.send('Memory.getDOMCounters') };
  }

  const early = await afterGames(5);
  expect(early.timers).toBe(0);
  expect(await afterGames(40)).toEqual(early);
});

test('moved to another place in the page, it still plays', async ({ page, host, project }) => {
  const html = `${SCRIPT_TAG}<snake-game bare></snake-game>`;
  await openArticle({ page, host, project }, html);
  await page.evaluate(() => document.body.prepend(document.querySelector('snake-game')));
  const [game] = await readyGames(page);
  await steer(game, 'ArrowDown');
  expect(await phaseOf(game)).toBe('playing');
  await expect(game.locator('canvas')).toHaveCount(1);
});

for (const [mode, serve] of Object.entries(UNDER_VITE)) {
  test(`it plays in React's strict mode, under vite ${mode}`, async (
    { page, host, project, processes },
  ) => {
    await page.goto(await serve({ host, project, processes }));
    for (let mounts = 0; mounts < 2; mounts++) {
      const [game] = await readyGames(page);
      expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'star' });
      await expect(game.locator('canvas')).toHaveCount(1);
      await steer(game, 'ArrowUp');
      await expect(page.locator('output')).toHaveText('wall');
      await page.locator('#toggle').click();
      await expect(game).toHaveCount(0);
      await page.locator('#toggle').click();
    }
    expect(await page.evaluate(() => window.widths)).toEqual({ page: 10, worker: 11 });
  });
}
