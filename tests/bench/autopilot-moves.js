// How long the autopilot thinks in wasm. Each game is played twice, and a move counts by its faster
// run, since the system can take the processor away for 8 ms even on an idle machine.

import { setTimeout as sleep } from 'node:timers/promises';
import { exposeCore } from './lab.js';

const SEEDS = [1000, 1001, 1002, 1003, 1004];
/** A new page keeps the browser's other processes busy for a moment. */
const SETTLING_MS = 3000;

/**
 * Runs in the page, and paints nothing. The clock also counts any time that the system takes away,
 * so each game is played twice: a move that is slow in itself is slow both times.
 */
function timeMoves(seeds) {
  const [first, second] = [new Float64Array(100_000), new Float64Array(100_000)];
  const figures = { moves: 0, sum: 0, worst: 0, worstTwice: 0, ending: 0 };
  for (const seed of seeds) {
    for (const times of [first, second]) {
      snake.start(`pilot=auto&width=30&height=30&seed=${seed}`);
      for (let move = 0; window.core.interval_ms() > 0; move++) {
        const began = performance.now();
        window.core.tick();
        times[move] = performance.now() - began;
      }
    }
    // The last step also plays the whole game again, to tell its time.
    const last = snake.state().steps - 1;
    figures.ending = Math.max(figures.ending, Math.min(first[last], second[last]));
    for (let move = 0; move < last; move++) {
      figures.moves++;
      figures.sum += first[move];
      figures.worst = Math.max(figures.worst, first[move]);
      figures.worstTwice = Math.max(figures.worstTwice, Math.min(first[move], second[move]));
    }
  }
  return figures;
}

export async function* autopilotMoves(lab) {
  const page = await lab.game(exposeCore);
  await sleep(SETTLING_MS);
  const { moves, sum, worst, worstTwice, ending } = await page.evaluate(timeMoves, SEEDS);
  yield [`mean of ${moves} moves on 30×30`, `${(sum / moves).toFixed(3)} ms`];
  yield ['worst, by the faster of two runs of each move', `${worstTwice.toFixed(2)} ms`];
  yield ['worst in one run, interruptions included', `${worst.toFixed(2)} ms`];
  yield ['the last step, with the result', `${ending.toFixed(2)} ms`];
}
