// How long the autopilot thinks in wasm.

import { exposeCore } from './lab.js';

const SEEDS = [1000, 1001, 1002];

/** Runs in the page. The time of every `tick` in a game, without painting. */
function timeMoves(seed) {
  snake.start(`pilot=auto&width=30&height=30&seed=${seed}`);
  const times = [];
  while (snake.interval_ms() > 0) {
    const began = performance.now();
    window.core.tick();
    times.push(performance.now() - began);
  }
  return times;
}

export async function* autopilotMoves(lab) {
  const page = await lab.game(exposeCore);
  let [moves, sum, worst, worstRepeated] = [0, 0, 0, 0];
  for (const seed of SEEDS) {
    const times = await page.evaluate(timeMoves, seed);
    const again = await page.evaluate(timeMoves, seed);
    times.forEach((time, move) => {
      [moves, sum, worst] = [moves + 1, sum + time, Math.max(worst, time)];
      worstRepeated = Math.max(worstRepeated, Math.min(time, again[move]));
    });
  }
  yield [`mean of ${moves} moves on 30×30`, `${(sum / moves).toFixed(3)} ms`];
  yield ['worst', `${worst.toFixed(2)} ms`];
  yield ['worst, taking the faster of two runs of each move', `${worstRepeated.toFixed(2)} ms`];
}
