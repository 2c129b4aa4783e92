// A site owner's jobs, by the recipes in docs/hosting.md.

import {
  SCRIPT_TAG, activate, button, fromManual, openArticle, phaseOf, publishArticle, readyGames,
  screenOf, stateOf, steer,
} from './support/article.js';
import { eatFood } from '../e2e/support/storage.js';
import { expect, test } from './support/fixtures.js';
import { uploadPackage } from './support/sites.js';

const recipe = (title) =>
  fromManual(new RegExp(`(?<=#### ${title}\\n.*?\`\`\`html\\n).*?(?=\`\`\`)`, 's'));

/** The canvas's colours as `#rrggbb`, the commonest first, and the box of those that are `wall`. */
function look(game, wall) {
  return game.locator('canvas').evaluate((canvas, wall) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const counts = new Map();
    const [xs, ys] = [new Set(), new Set()];
    for (let at = 0; at < data.length; at += 4) {
      const rgb = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      const colour = `#${rgb.toString(16).padStart(6, '0')}`;
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
      if (colour === wall) {
        xs.add((at / 4) % canvas.width);
        ys.add(Math.floor(at / 4 / canvas.width));
      }
    }
    const span = (values) => Math.max(...values) - Math.min(...values) + 1;
    const colours = [...counts].sort((one, other) => other[1] - one[1]).map(([colour]) => colour);
    return { colours, wallArea: span(xs) * span(ys) };
  }, wall);
}

/** A computed colour of the game's page, as `#rrggbb`. */
function colourOf(game, property) {
  return game.locator('.screen').evaluate((screen, property) => {
    const channels = getComputedStyle(screen)[property].match(/\d+/g);
    return `#${channels.map((it) => Number(it).toString(16).padStart(2, '0')).join('')}`;
  }, property);
}

/** Gives both colours if the field's is not the page's. */
async function backgroundOf(game) {
  const ofPage = await colourOf(game, 'backgroundColor');
  if (await game.locator('canvas').isHidden()) return ofPage;
  const [ofField] = (await look(game)).colours;
  return ofField === ofPage ? ofPage : [ofPage, ofField];
}

/** The ratio of WCAG 2. */
function contrast(...colours) {
  const [darker, lighter] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\w\w/g).map((it) => parseInt(it, 16) / 255)
      .map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }).sort((one, other) => one - other);
  return lighter / darker;
}

for (const [browser, mix] of [['', 'color-mix('], [', without color-mix()', 'unknown-mix(']]) {
  test(`a blog post: the game takes the page's colours, light and dark${browser}`, async (
    { page, host, project },
  ) => {
    publishArticle({ host, project }, recipe('A blog post'));
    // To a browser that lacks the function, it is a name like any other.
    const script = String(host.files.get('/snake/element.js'));
    expect(script).toContain('color-mix(');
    host.files.set('/snake/element.js', script.replaceAll('color-mix(', mix));
    await page.goto('/article.html');
    const [game] = await readyGames(page);
    expect(await backgroundOf(game)).toBe('#fdf6e3');
    await game.evaluate((element) => {
      element.start();
      element.key('Space');
    });
    await expect.poll(async () => (await look(game)).colours)
      .toEqual(expect.arrayContaining(['#2a7f62', '#c2410c', '#b8a88a']));
    expect(await backgroundOf(game)).toBe('#fdf6e3');
    expect(await colourOf(game, 'color')).toBe('#433422');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => backgroundOf(game)).toBe('#1c1917');
    expect(await colourOf(game, 'color')).toBe('#e7e5e4');
  });
}

test('any CSS colour serves, and the theme\'s returns when it is taken away', async (
  { page, host, project },
) => {
  const html = `${SCRIPT_TAG}<div style="background: #204060"><snake-game bare></snake-game></div>`;
  const [game] = await openArticle({ page, host, project }, html);
  for (const [css, painted] of [
    ['rebeccapurple', '#663399'],
    ['oklch(100% 0 0)', '#ffffff'],
    ['rgb(none 128 255)', '#0080ff'],
    ['transparent', '#204060'],
    ['rgb(0 0 0 / 50%)', '#102030'],
    ['no colour', '#000000'],
    ['hsl(120 100% 25%)', '#008000'],
    ['', '#000000'],
  ]) {
    await page.evaluate((css) => document.body.style.setProperty('--snake-background', css), css);
    await expect.poll(() => backgroundOf(game), css).toBe(painted);
  }
});

test('a transparent game follows the page behind it', async ({ page, host, project }) => {
  const style = '<style>body { background: #fdf6e3; transition: background 0.3s }</style>';
  const html = `${SCRIPT_TAG}${style}<snake-game style="--snake-background: transparent">`;
  const [game] = await openArticle({ page, host, project }, html);
  expect(await backgroundOf(game)).toBe('#fdf6e3');
  await page.addStyleTag({ content: 'body { background: #1c1917 !important }' });
  await expect.poll(() => backgroundOf(game)).toBe('#1c1917');

  await activate(game, 'Settings');
  await game.getByLabel('Theme').selectOption({ label: 'High contrast' });
  expect(await backgroundOf(game), 'the visitor needs this theme').toBe('#000000');
});

test('a transparent game can be read in a dark card that it is slotted into', async (
  { page, host, project },
) => {
  const [game] = await openArticle({ page, host, project }, `${SCRIPT_TAG}<div>
    <template shadowrootmode="open"><div style="background: #1c1917"><slot></slot></div></template>
    <snake-game style="--snake-background: transparent" bare></snake-game></div>`);
  await expect.poll(() => backgroundOf(game)).toBe('#1c1917');
  expect(contrast('#1c1917', await colourOf(game, 'color'))).toBeGreaterThanOrEqual(4.5);
});

test('a dark snake can be seen when it is the only colour given', async (
  { page, host, project },
) => {
  const html = `${SCRIPT_TAG}<snake-game style="--snake-body: #101820" bare></snake-game>`;
  const [game] = await openArticle({ page, host, project }, html);
  await expect.poll(async () => (await look(game)).colours).toContain('#101820');
  expect(contrast('#101820', await backgroundOf(game))).toBeGreaterThanOrEqual(3);
});

test('a 404 page: it plays at any depth, with no click', async ({ page, host, project }) => {
  uploadPackage(host, project);
  host.files.set('/no/such/page.html', recipe('A 404 page'));
  await page.goto('/no/such/page.html');
  const [game] = await readyGames(page);
  await expect.poll(() => screenOf(game)).toContain('Steer to start.');
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await stateOf(game)).steps).toBeGreaterThan(1);
});

test('a sidebar: the field fills it, its line is true, and the page shows the score', async (
  { page, host, project },
) => {
  const [game] = await openArticle({ page, host, project }, recipe('A sidebar'));
  await game.evaluate((element) => element.style.setProperty('--snake-wall', '#123456'));
  await expect.poll(async () => (await look(game)).colours).toContain('#123456');
  // A wall's square is drawn one pixel within its cell.
  expect((await look(game, '#123456')).wallArea).toBeGreaterThanOrEqual(230 * 214);

  const line = async () => (await screenOf(game)).split('\n').slice(27).join(' ').trim();
  expect(await line()).toBe('Click to play.');
  await game.click();
  expect([await line(), await phaseOf(game)]).toEqual(['Steer to start.', 'ready']);
  await steer(game, 'ArrowDown');
  expect(await line()).toMatch(/^Score: \d+ \[Space: Pause\]$/);
  await page.keyboard.press('Space');
  expect(await line()).toMatch(/^Score: \d+ \[Space: Resume\]$/);
  await page.getByRole('textbox').click();
  await expect.poll(line).toMatch(/^Score: \d+ \[Resume\]$/);
  await expect(button(game, 'Resume')).toBeInViewport({ ratio: 1 });
  await game.click();
  expect(await phaseOf(game)).toBe('playing');

  await page.evaluate(`{
    const snake = document.querySelector('snake-game');
    snake.start('seed=1');
    (${eatFood})();
    snake.key('Space');
  }`);
  await expect(page.locator('output')).toHaveText('10');
  await page.reload();
  await expect(page.locator('output')).toHaveText('10');
});

test('a frame is bare by its address, and stays so', async ({ page, host }) => {
  const address = `${host.url}?bare&level=2`;
  host.files.set('/framed.html', `<iframe src="${address}" width="300" height="250"></iframe>`);
  await page.goto('/framed.html');
  const [frame] = page.mainFrame().childFrames();
  const screen = () => frame.evaluate(() => window.snake?.screen_text());
  await expect.poll(screen).toContain('Click to play.');
  await page.locator('iframe').click();
  await expect.poll(screen).toContain('Steer to start.');
  await frame.evaluate(() => snake.start('seed=1'));
  expect(frame.url()).toMatch(/\?bare$/);
});
