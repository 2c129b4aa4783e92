// What an arrow key costs among the levels' pictures, against a plain menu.

import { median } from './lab.js';

const ROUNDS = 7;
const KEYS = 60;

/** Runs in the page. Presses a button as a screen reader does. */
function choose(label) {
  const buttons = [...document.querySelectorAll('.screen button')];
  buttons.find((button) => button.textContent.startsWith(label)).click();
}

/** Runs in the page. Pastes levels that all differ, each of which joins My levels. */
async function receiveLevels(count) {
  for (let nth = 0; nth < count; nth++) {
    const row = (y) => Array.from({ length: 27 }, (_, x) => (y % 4 === 3 && x > 2 ? '#' : ' '));
    const rows = Array.from({ length: 25 }, (_, y) => row(y));
    rows[1][1] = '@';
    const wall = '#'.repeat(29);
    const grid = [wall, ...rows.map((cells) => `#${cells.join('')}#`), wall].join('\n');
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `name = No. ${nth}\nseed = ${nth}\nstart\n${grid}\nend\n`);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    while (!snake.screen_text().includes(`No. ${nth}`)) await new Promise((go) => setTimeout(go));
  }
  snake.key('Escape');
}

/** Runs in the page. The mean milliseconds of a key, with the move of the focus and the layout. */
async function timeKeys([code, count]) {
  const began = performance.now();
  for (let nth = 0; nth < count; nth++) {
    snake.key(code);
    // The focus follows in a microtask.
    await Promise.resolve();
    document.body.getBoundingClientRect();
  }
  return (performance.now() - began) / count;
}

export async function* menuKeys(lab) {
  const open = async (levels, ...labels) => {
    const page = await lab.game();
    if (levels) await page.evaluate(receiveLevels, levels);
    for (const label of labels) await page.evaluate(choose, label);
    return { page, costs: [] };
  };
  const subjects = {
    'a plain menu': await open(0, 'Settings'),
    'the map': await open(0, 'Levels'),
    'My levels, with 100': await open(100, 'Make a level'),
    'My levels, with 1,000': await open(1000, 'Make a level'),
  };
  // By turns, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, costs } of Object.values(subjects)) {
      costs.push(await page.evaluate(timeKeys, ['ArrowDown', KEYS]));
    }
  }
  const plain = subjects['a plain menu'].costs;
  for (const [name, { costs }] of Object.entries(subjects)) {
    const ratio = median(costs.map((cost, round) => cost / plain[round]));
    const figures = `${median(costs).toFixed(2)} ms, ${ratio.toFixed(2)} of plain`;
    yield [`an arrow key in ${name}`, figures];
  }
}
