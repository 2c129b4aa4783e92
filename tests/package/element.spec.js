// `<snake-game>`, as installed, in other people's pages.

import {
  BARE_GAME, ONE_GAME, SCRIPT_TAG, boxOf, button, fromManual, openArticle, phaseOf, playToScore,
  publishArticle, readyGames, stateOf, steer,
} from './support/article.js';
import { expect, test } from './support/fixtures.js';

test('the documented tags play, and fit a phone', async ({ page, host, project }) => {
  const tags = fromManual(/<script type="module" src=.*?<\/snake-game>/s);
  await page.setViewportSize({ width: 390, height: 844 });
  const [game] = await openArticle({ page, host, project }, tags);
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'star' });
  await steer(game, 'ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('it sizes to its box, and follows it', async ({ page, host, project }) => {
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  await button(game, 'Play').click();
  const isSharp = ({ width, height, clientWidth, clientHeight }) =>
    width > 250 && Math.abs(width - clientWidth) <= 1 && Math.abs(height - clientHeight) <= 1;
  for (const [width, height] of [[640, 400], [300, 500]]) {
    const style = `width: ${width}px; height: ${height}px`;
    await game.evaluate((element, style) => element.setAttribute('style', style), style);
    await expect.poll(() => boxOf(game)).toMatchObject({ width, height });
    await expect.poll(() => game.locator('canvas').evaluate(isSharp)).toBe(true);
    await expect(game.locator('canvas')).toBeInViewport({ ratio: 0.99 });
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

test('the documented script runs before the element is defined, and after', async (
  { page, host, project },
) => {
  const script = `<script type="module">${fromManual(/const game = .*?(?=```)/s)}</script>`;
  for (const scripts of [script + SCRIPT_TAG, SCRIPT_TAG + script]) {
    const html = `<snake-game></snake-game>${scripts}`;
    const [game] = await openArticle({ page, host, project }, html);
    await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(0);
    await expect(game).toHaveAttribute('options', 'theme=light');
    await expect(game).toBeFocused();
  }
});

test('each attribute is a property, before it is defined too', async ({ page, host, project }) => {
  const early = { options: 'edition=star', storage: 'a', bare: true, address: '/b' };
  const [game] = await openArticle({ page, host, project }, `${ONE_GAME}<script>
    Object.assign(document.querySelector('snake-game'), ${JSON.stringify(early)})</script>`);
  const read = () => game.evaluate(({ options, storage, bare, address }) =>
    ({ options, storage, bare, address }));
  expect(await read()).toEqual(early);
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'star' });

  await game.focus();
  await game.evaluate((element) => {
    Object.assign(element, { options: 'edition=block', storage: null, bare: false });
    element.removeAttribute('address');
    return element.ready;
  });
  expect(await read()).toEqual({ options: 'edition=block', storage: '', bare: false, address: '' });
  expect(await stateOf(game)).toMatchObject({ phase: 'menu', edition: 'block' });
  await expect(game).toBeFocused();
});

test('it plays under the documented policy, within its box', async ({ page, host, project }) => {
  host.headers['Content-Security-Policy'] = fromManual(/default-src [^`\n]*/);
  const [game] = await openArticle({ page, host, project }, SCRIPT_TAG + '<snake-game bare>');
  expect(await boxOf(game)).toEqual(await game.boundingBox());
  expect((await game.boundingBox()).height).toBe(560);
  await steer(game, 'ArrowDown');
  expect(await phaseOf(game)).toBe('playing');
});

test('it plays under a policy with Trusted Types and no inline styles', async (
  { page, host, project },
) => {
  host.headers['Content-Security-Policy'] = `${fromManual(/default-src [^`\n]*/)};`
    + ` style-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'`;
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  expect(await boxOf(game)).toEqual(await game.boundingBox());
  await expect(game.locator('.screen')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  for (const name of ['Levels', 'Back', 'Settings', 'Back', 'Play']) {
    await button(game, name).click();
  }
  await page.keyboard.press('ArrowDown');
  expect(await phaseOf(game)).toBe('playing');
});

for (const [name, sheet] of Object.entries({
  'a rule for everything': `* { font: italic bold 40px/3 serif !important; color: red !important;
    letter-spacing: 9px; text-transform: uppercase; text-indent: 3em; white-space: nowrap;
    text-shadow: 2px 2px red; text-align: right; --text: red; --background: red; --cell: 1px }`,
  'rules for its tags and classes': 'div, button, canvas, svg, .screen, .page { display: none }',
  'a tiny root font size': 'html { font-size: 1px }',
  'text that runs from the right': 'html { direction: rtl }',
})) {
  test(`a host with ${name} changes no pixel of it`, async ({ page, host, project }) => {
    const html = `${SCRIPT_TAG}<snake-game options="seed=1"
      style="position: fixed; top: 0; left: 0; width: 640px; height: 480px"></snake-game>`;
    const pictures = async (style) => {
      const [game] = await openArticle({ page, host, project }, `<style>${style}</style>${html}`);
      const home = await game.screenshot();
      await game.evaluate((element) => element.key('Enter'));
      expect(await phaseOf(game)).toBe('ready');
      return [home, await game.screenshot()];
    };
    const plain = await pictures('');
    const styled = await pictures(sheet);
    expect(styled.map((picture, nth) => picture.equals(plain[nth]))).toEqual([true, true]);
  });
}

test('a policy that forbids it is explained', async ({ page, host, project, expectedErrors }) => {
  expectedErrors.push(/WebAssembly/);
  host.headers['Content-Security-Policy'] = `default-src 'self'`;
  publishArticle({ host, project }, ONE_GAME);
  await page.goto('/article.html');
  await expect(page.getByRole('alert')).toContainText(/did not load.*Content Security Policy/is);
  const ready = page.locator('snake-game').evaluate((game) => game.ready);
  await expect(ready).rejects.toThrow(/CompileError/);
});

test('after a record, it asks that storage be kept', async ({ page, host, project }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  const [game] = await openArticle({ page, host, project }, ONE_GAME);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await game.evaluate(playToScore);
  await page.waitForFunction(() => window.asked);
});

test.describe('several on a page', () => {
  const game = (storage) => `<snake-game options="width=9&height=9&walls=wrap" bare
    storage="${storage}" style="display: inline-block; width: 400px; height: 300px"></snake-game>`;
  const HTML = SCRIPT_TAG + game('one') + game('two');

  test('each has its own focus and timer', async ({ page, host, project }) => {
    const [one, two] = await openArticle({ page, host, project }, HTML);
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

test('moved into a frame of the same origin, it plays in its box', async (
  { page, host, project },
) => {
  host.files.set('/frame.html', '<!doctype html><title>Frame</title><h1>Above</h1>');
  const html = `<iframe src="/frame.html" width="800" height="600"></iframe>${BARE_GAME}`;
  await openArticle({ page, host, project }, html);
  await page.evaluate(() => {
    const game = document.querySelector('snake-game');
    game.style.cssText = 'width: 400px; height: 300px';
    frames[0].document.body.append(game);
    return game.ready;
  });
  const game = page.frameLocator('iframe').locator('snake-game');
  expect(await game.boundingBox()).toMatchObject({ width: 400, height: 300 });
  expect(await boxOf(game)).toEqual(await game.boundingBox());
  await steer(game, 'ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(1);
  await page.getByRole('textbox').click();
  await expect.poll(() => phaseOf(game)).toBe('paused');
});
