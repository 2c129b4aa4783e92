// What the solver costs a player: a day's puzzle, a hint, and the memory for both.

import { level_code } from '../e2e/support/module.js';
import { exposeCore, ratio } from './lab.js';

/** Runs in the page. Each time is the least of a few, since all else can only add to it. */
function timePuzzles() {
  const time = (prepare, act) => Math.min(...Array.from({ length: 3 }, () => {
    prepare();
    const began = performance.now();
    act();
    return performance.now() - began;
  }));
  const open = (puzzle) => snake.start(`puzzle=${puzzle}`);
  const hint = (puzzle) => time(() => open(puzzle), () => snake.key('KeyH'));
  const dates = Array.from({ length: 3668 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
  const days = dates.map((date) => time(() => snake.start('seed=1'), () => open(date)));
  const hints = Array.from({ length: 30 }, (_, nth) => hint(nth + 1));
  return {
    slowestDay: Math.max(...days),
    solving29: hint(29),
    slowestHint: Math.max(...hints),
    memory: window.core.memory.buffer.byteLength,
  };
}

/** Two foods lie in dead ends, which a search sees last of all. */
function hopelessLevel() {
  const rows = ['*#*#', ' # #', ...Array(3).fill(' *  '.repeat(5)), ...Array(14).fill(''), '@'];
  const drawing = ['#'.repeat(20), ...rows, '#'.repeat(20)].map((row) => `#${row.padEnd(20)}#\n`);
  return level_code(`pace = turns\nstart\n${drawing.join('')}end`);
}

/** Runs in the page. */
function timeHopelessHint(code) {
  snake.start(`level=${code}`);
  const began = performance.now();
  snake.key('KeyH');
  const time = performance.now() - began;
  if (snake.state().hint) throw new Error('The level was searched to its end.');
  return time;
}

export async function* puzzles(lab) {
  const page = await lab.game(exposeCore);
  const { slowestDay, solving29, slowestHint, memory } = await page.evaluate(timePuzzles);
  yield ['opening the slowest day, over solving puzzle 29', ratio(slowestDay, solving29)];
  yield ['the slowest first hint of the 30 puzzles', `${slowestHint.toFixed(1)} ms`];
  yield ['wasm memory after all these', `${(memory / 2 ** 20).toFixed(1)} MiB`];
  const hopeless = await page.evaluate(timeHopelessHint, hopelessLevel());
  yield ['a hint on a level too large to search', `${hopeless.toFixed(0)} ms`];
}
