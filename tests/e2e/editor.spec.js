// Drawing a level, trying it and passing it on.

import { touchScreen } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import {
  PHONE, click, clipboard, expectPage, expectScreen, expectState, field, locateCells,
  openGame, press, reload, screenOf, tap, wait,
} from './support/game.js';
import { stateOf } from './support/page.js';

const WALL = [[10, 3], [11, 3], [12, 3], [13, 3]];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Opens the editor by `choose`. Returns what gives the middle of a cell, in CSS pixels. */
async function openEditor(page, choose) {
  await openGame(page);
  await choose(page, 'Make a level', 'New level', 'Try');
  const [startCell] = (await stateOf(page)).body;
  await choose(page, 'Editor', 'Wall');
  await wait(page, 500);
  return locateCells(page, startCell);
}

async function answer(page, label, text, key = 'Enter') {
  await field(page, label).fill(text);
  await page.keyboard.press(key);
}

async function rename(page, name) {
  await click(page, 'This level');
  await answer(page, 'Name', name);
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
  await click(page, 'Make a level', 'Unnamed level', 'Edit', 'Try');
  await expectState(page, { phase: 'ready', obstacles: WALL });
  await click(page, 'Editor', 'This level', 'Copy the link');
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
    await openEditor(page, click);
    await rename(page, name);
    await click(page, 'Copy the link');
    await expectScreen(page, 'Copied.');
    await page.goto(await clipboard(page));
    await reload(page);
    await expectPage(page, name);
    await expect(page.locator('img')).toHaveCount(0);
  });
}

test('an answer that is wrong, or is cancelled, changes nothing', async ({ page }) => {
  await openEditor(page, click);
  await rename(page, 'Short');
  await answer(page, 'Width', '3');
  await expectScreen(page, 'width must be a whole number from 8 to 78');
  await expect(field(page, 'Width')).toHaveValue('27');
  await answer(page, 'Name', 'Other', 'Escape');
  await wait(page, 100);
  await expectScreen(page, 'Short');
  expect(await screenOf(page)).not.toContain('Other');
});

test('the computer proves a level while the timer runs', async ({ page }) => {
  await openEditor(page, click);
  await click(page, 'Prove');
  await wait(page, 1000);
  await expectScreen(page, 'Proven: ');
});

test('several files open at once, and the bad one is named', async ({ page }) => {
  await openGame(page);
  const rows = ['##########', '#@*      #', '#        #', '#        #', '##########'].join('\n');
  const files = [['One', rows], ['Bad', rows.replace('@', ' ')], ['Two', rows]];
  await page.locator('input[type=file]').setInputFiles(files.map(([name, text]) => ({
    name: `${name}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`name = ${name}\nstart\n${text}\nend`),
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
