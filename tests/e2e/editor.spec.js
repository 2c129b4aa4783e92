// Drawing a level, trying it and passing it on.

import { touchScreen } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import {
  PHONE, click, clipboard, expectScreen, expectState, locateField, openGame, press, reload, tap,
  wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

const WALL = [[10, 3], [11, 3], [12, 3], [13, 3]];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Opens the editor by `choose`. Returns what gives the middle of a cell, in CSS pixels. */
async function openEditor(page, choose) {
  await openGame(page);
  await choose(page, 'Levels', 'Editor', 'Try');
  const [startCell] = (await stateOf(page)).body;
  await choose(page, 'Editor', 'Wall');
  await wait(page, 500);
  const squareOf = await locateField(page, startCell);
  const ratio = await page.evaluate(() => devicePixelRatio);
  return (cell) => {
    const { x, y, side } = squareOf(cell);
    return { x: (x + side / 2) / ratio, y: (y + side / 2) / ratio };
  };
}

async function answer(page, text, key = 'Enter') {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function rename(page, name) {
  await click(page, 'More', 'Name');
  await answer(page, name);
}

test('a drawing is undone, redone, reloaded, tried and shared', async ({ page, browser }) => {
  const middleOf = await openEditor(page, click);
  for (const cells of [WALL, [[20, 20], [20, 22]]]) {
    const [from, to] = [cells[0], cells.at(-1)].map(middleOf);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
  await press(page, 'Control+z Control+z Control+y');

  await reload(page);
  await click(page, 'Levels', 'Editor', 'Try');
  await expectState(page, { phase: 'ready', obstacles: WALL });
  await click(page, 'Editor', 'More', 'Copy the link');
  await expectScreen(page, 'Copied.');
  const link = await clipboard(page);
  expect(link.length).toBeLessThan(500);

  const friend = await browser.newPage();
  await openGame(friend, link);
  await press(friend, 'Enter');
  await expectState(friend, { phase: 'ready', obstacles: WALL });
  await friend.close();
});

test('the keyboard draws too, and a fault is named with its place', async ({ page }) => {
  await openEditor(page, click);
  await press(page, '+ + + + + + ArrowUp Enter');
  await expectScreen(page, 'portal 1 must have two ends (13, 11)');
  await press(page, 't');
  await expectState(page, { phase: 'menu' });
  await press(page, 'ArrowUp ArrowUp Enter t');
  await expectState(page, { phase: 'ready', portals: [{ ends: [[13, 9], [13, 11]] }] });
});

for (const name of ['متاهة الثعبان', '<img src=x onerror=alert(1)>', '🐍 {name} & "x"']) {
  test(`the name ${name} stays text, through a link`, async ({ page }) => {
    await page.addInitScript(() => {
      window.written = '';
      CanvasRenderingContext2D.prototype.fillText = (text) => (window.written += text);
    });
    await openEditor(page, click);
    await rename(page, name);
    await click(page, 'Copy the link');
    await expectScreen(page, 'Copied.');
    await page.goto(await clipboard(page));
    await reload(page);
    await expect(page.locator('[aria-live=polite]')).toContainText(name);
    await expect(page.locator('img')).toHaveCount(0);
    // The browser writes what the game's font lacks, and letters join only in a whole word.
    const written = await page.evaluate(() => window.written);
    for (const word of name.match(/[^ -~]+/g) ?? []) expect(written).toContain(word);
  });
}

test('an answer that is wrong, or is cancelled, changes nothing', async ({ page }) => {
  await openEditor(page, click);
  await rename(page, 'Short');
  await click(page, 'Width');
  await answer(page, '3');
  await expectScreen(page, 'width must be a whole number from 8 to 78');
  await click(page, 'Name');
  await answer(page, 'Other', 'Escape');
  await expectScreen(page, 'Name: Short');
});

test('the computer proves a level while the timer runs', async ({ page }) => {
  await openEditor(page, click);
  await click(page, 'Prove');
  await wait(page, 1000);
  await expectScreen(page, 'Proven: won in');
});

test('several files open at once, and the bad one is named', async ({ page }) => {
  await openGame(page);
  const field = ['##########', '#@*      #', '#        #', '#        #', '##########'].join('\n');
  const files = [['One', field], ['Bad', field.replace('@', ' ')], ['Two', field]];
  await page.locator('input[type=file]').setInputFiles(files.map(([name, rows]) => ({
    name: `${name}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`name = ${name}\nstart\n${rows}\nend`),
  })));
  for (const text of ['Files opened: 2 of 3.', 'Bad.txt', 'there is no start']) {
    await expectScreen(page, text);
  }
  await press(page, 'Escape');
  for (const text of ['One', 'Two']) await expectScreen(page, text);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws', async ({ page }) => {
    const middleOf = await openEditor(page, tap);
    const [from, to] = [WALL[0], WALL.at(-1)].map(middleOf);
    const finger = await (await touchScreen(page))(from);
    await finger.slide(Math.round(to.x - from.x), 0);
    await finger.lift();
    await tap(page, 'Try');
    await expectState(page, { phase: 'ready', obstacles: WALL });
  });

  test('two fingers zoom, and draw nothing', async ({ page }) => {
    const { x, y } = (await openEditor(page, tap))(WALL[0]);
    const touch = await touchScreen(page);
    const fingers = [await touch({ x: x - 20, y }), await touch({ x: x + 20, y })];
    await fingers[0].slide(-40, 0);
    await fingers[1].slide(40, 0);
    for (const finger of fingers) await finger.lift();
    // At three times the size, this is still the same cell.
    await (await touch({ x: x + 14, y })).lift();
    await tap(page, 'Try');
    await expectState(page, { phase: 'ready', obstacles: [WALL[0]] });
  });
});
