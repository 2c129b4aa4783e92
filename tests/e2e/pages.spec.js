// Every screen as a real page: its layout, and what a keyboard and a screen reader make of it.

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.js';
import { button, expectState, openGame, press } from './support/game.js';
import { STOPS } from './support/tour.js';

/** The last is 1280×720 at a zoom of 400%. */
const SIZES = [
  [1280, 720],
  [1366, 625],
  [390, 844],
  [640, 360],
  [300, 250],
  [320, 180],
];
const LEAST_TEXT = 13;

/** What is cut off, too small or in the way, at the window's present size. */
function faultsOfLayout(leastText) {
  const faults = [];
  const page = document.querySelector('.page');
  const isSeen = (element) =>
    element.checkVisibility()
    && !element.closest('.unseen, .week small')
    && getComputedStyle(element.closest('.header') ?? element).clipPath === 'none';
  for (const element of [
    ...document.querySelectorAll('.page, .page *:not(option, path), .half *'),
  ].filter(isSeen)) {
    const { left, right, width, height } = element.getBoundingClientRect();
    const name = `${element.localName} "${element.textContent.slice(0, 20)}"`;
    const isCut = element.matches('button, .page') && element.scrollWidth > element.clientWidth + 1;
    if (left < -0.5 || right > innerWidth + 0.5 || isCut) faults.push(`${name} is cut`);
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (element.textContent && !element.children.length && size < leastText)
      faults.push(`${name} has text of ${size} px`);
    if (element.matches('button, select') && Math.min(width, height) < 24)
      faults.push(`${name} is too small`);
  }
  const { top, bottom } = page.getBoundingClientRect();
  if (top < -0.5 || bottom > innerHeight + 0.5) faults.push('the page is out of the window');
  const canvas = document.querySelector('canvas');
  if (canvas.checkVisibility() && !document.querySelector('.console')) {
    const [field, panel] = [canvas, page].map((it) => it.getBoundingClientRect());
    const overlap = (from, to) =>
      Math.min(field[to], panel[to]) - Math.max(field[from], panel[from]) > 1;
    if (overlap('left', 'right') && overlap('top', 'bottom'))
      faults.push('the panel covers the field');
    if (field.width < innerWidth / 2 && field.height < innerHeight / 2)
      faults.push('the field is small');
  }
  return [...new Set(faults)];
}

/** The page follows a new size within a frame or two. */
async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)),
  );
}

async function tour(browser, host, options, query, look) {
  for (const [name, reach] of Object.entries(STOPS)) {
    const context = await browser.newContext({ ...options, serviceWorkers: 'block' });
    const page = await context.newPage();
    // The games stand still, and the page's other timers run.
    await page.addInitScript(() => (window.setInterval = () => 1));
    await page.goto(`${host.url}?${query}`);
    await page.waitForFunction(() => 'snake' in window);
    await reach(page, query);
    await look(page, name);
    await context.close();
  }
}

for (const [title, options, query] of [
  ['in English, by keyboard', { locale: 'en-US' }, 'theme=default'],
  ['in Chinese, by touch', { locale: 'zh-CN', hasTouch: true, isMobile: true }, 'theme=light'],
]) {
  test(`all screens fit, and axe finds nothing: ${title}`, async ({ browser, host }) => {
    test.setTimeout(300_000);
    await tour(browser, host, options, query, async (page, name) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
      for (const size of SIZES) {
        await resize(page, size);
        expect
          .soft(await page.evaluate(faultsOfLayout, LEAST_TEXT), `${name} at ${size}`)
          .toEqual([]);
      }
    });
  });
}

for (const theme of ['legacy', 'high-contrast', 'colour-blind']) {
  test(`text has its contrast in the ${theme} theme`, async ({ page }) => {
    for (const name of ['puzzles', 'round over']) {
      await page.goto(`./?theme=${theme}`);
      await page.waitForFunction(() => 'snake' in window);
      await STOPS[name](page, `theme=${theme}`);
      const { violations } = await new AxeBuilder({ page }).withRules('color-contrast').analyze();
      expect(violations.flatMap(({ nodes }) => nodes.map((it) => it.html))).toEqual([]);
    }
  });
}

test('the field stays put from the start of a game to its result', async ({ page }) => {
  await openGame(page, './?seed=1&width=20&height=20');
  await press(page, 'Enter');
  for (const size of SIZES) {
    await resize(page, size);
    const boxes = [];
    for (const keys of ['Enter', 'Space', 'Escape']) {
      boxes.push(await page.locator('canvas').boundingBox());
      await page.evaluate((code) => snake.key(code), keys);
    }
    await expectState(page, { phase: 'over' });
    expect(boxes).toEqual(Array(3).fill(await page.locator('canvas').boundingBox()));
    await page.evaluate(() => snake.key('Enter'));
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('Quit comes up where no button of the running game was', async ({ page }) => {
    await openGame(page);
    const boxOf = (name) => page.getByRole('button', { name }).boundingBox();
    for (const size of [[390, 844], [360, 560], [640, 360], [1180, 820]]) {
      await resize(page, size);
      await page.evaluate(() => snake.start('seed=1'));
      const before = await Promise.all(['Pause', 'Faster', 'Up', 'Right'].map(boxOf));
      await page.evaluate(() => snake.key('Space'));
      const quit = await boxOf('Quit');
      const [x, y] = [quit.x + quit.width / 2, quit.y + quit.height / 2];
      const isUnder = (it) => x > it.x && x < it.x + it.width && y > it.y && y < it.y + it.height;
      expect(before.filter(isUnder), `${size}`).toEqual([]);
    }
  });
});

test('text follows the default font size, and the console gives way to it', async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.enable');
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  await openGame(page);
  await expect(page.getByRole('button', { name: 'Scores' })).toHaveCSS('font-size', '32px');
  await press(page, 'Enter');
  await expect(page.getByRole('term').first()).toHaveText('Score');
});

test('a plain step touches no element', async ({ page }) => {
  await openGame(page);
  expect(
    await page.evaluate(() => {
      snake.start('seed=1');
      const observer = new MutationObserver(() => {});
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      for (let step = 0; step < 5; step++) snake.tick();
      return [snake.state().steps, observer.takeRecords().length];
    }),
  ).toEqual([5, 0]);
});

test('a puzzle is found, read and solved by ear and keyboard', async ({ page }) => {
  await openGame(page, './');
  const tabTo = async (name) => {
    const target = page.getByRole('button', { name });
    for (let tabs = 0; tabs < 12 && !(await target.evaluate((it) => it.matches(':focus'))); tabs++)
      await press(page, 'Tab');
    await expect(target).toBeFocused();
  };
  await tabTo('Puzzles');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzles');
  await tabTo('Breakfast');
  await press(page, 'Enter');

  const rows = page.getByRole('table', { name: 'The field' }).getByRole('row');
  const read = async () =>
    Promise.all((await rows.all()).slice(1).map((row) => row.getByRole('cell').allTextContents()));
  expect((await read()).flat()).toContain('Wall');
  // It goes to the nearest food, by what the table says alone.
  for (let steps = 0; steps < 40 && (await rows.count()) > 0; steps++) {
    const cells = await read();
    const y = cells.findIndex((row) => row.includes('Head'));
    const [ways, seen] = [[{ x: cells[y].indexOf('Head'), y }], new Set()];
    for (const { x, y, first } of ways) {
      if (cells[y][x] === 'Food') {
        await press(page, `Arrow${first}`);
        break;
      }
      for (const [name, toX, toY] of [
        ['Right', x + 1, y],
        ['Down', x, y + 1],
        ['Left', x - 1, y],
        ['Up', x, y - 1],
      ]) {
        if (!['Free', 'Food'].includes(cells[toY]?.[toX]) || seen.has(`${toX} ${toY}`)) continue;
        seen.add(`${toX} ${toY}`);
        ways.push({ x: toX, y: toY, first: first ?? name });
      }
    }
  }
  await expect(page.getByRole('heading', { level: 1 })).toContainText(
    /(Gold|Silver|Bronze) in \d+ steps/,
  );
  await expect(page.getByRole('application')).toBeFocused();
});

test('Tab and a click each leave a text field at once, and what was typed is kept', async ({
  page,
}) => {
  await openGame(page);
  await STOPS['the editor\'s settings'](page);
  await page.getByLabel('Name').fill('José');
  await press(page, 'Tab');
  await expect(page.getByLabel('Author')).toBeFocused();
  await page.keyboard.type('wasd m');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('heading')).toHaveText('José');
  await press(page, 'o');
  await expect(page.getByLabel('Author')).toHaveValue('wasd m');
});

test('a click on nothing leaves a scrolled page where it is', async ({ page }) => {
  await openGame(page);
  await press(page, 'ArrowDown ArrowRight Enter');
  await page.mouse.move(20, 300);
  await page.mouse.wheel(0, 2000);
  const last = page.locator('.tiles button').last();
  await expect(last).toBeInViewport();
  await page.mouse.click(20, 300);
  await expect(last).toBeInViewport();
});

test('the focus keeps its place when the module arrives', async ({ page }) => {
  const { promise: arrival, resolve: arrive } = withResolvers();
  await page.route('**/*.wasm', (route) => arrival.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  await press(page, 'Tab Tab');
  arrive();
  await page.waitForFunction(() => 'snake' in window);
  await expect(page.getByRole('button', { name: 'Today' })).toBeFocused();
});

test('the arrow keys scroll a page that has only text', async ({ page }) => {
  await openGame(page);
  await page.getByRole('button', { name: 'Help' }).click();
  await press(page, Array(12).fill('ArrowDown').join(' '));
  await expect(page.getByRole('row').last()).toBeInViewport();
});

for (const [locale, name] of [
  ['fr-FR', 'Puzzles'],
  ['zh-CN', '谜题'],
  ['zh-HK', '謎題'],
]) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'block' });

    test('the home page comes before the module, and a press is kept', async ({ page }) => {
      const { promise: arrival, resolve: arrive } = withResolvers();
      await page.route('**/*.wasm', (route) => arrival.then(() => route.continue()));
      await page.goto('./', { waitUntil: 'commit' });
      await button(page, name).click();
      expect(await page.evaluate(() => 'snake' in window)).toBe(false);
      arrive();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    });
  });
}

/** Node 20 has no `Promise.withResolvers`. */
function withResolvers() {
  let resolve;
  return { promise: new Promise((own) => (resolve = own)), resolve };
}
