// What a `Simulation.step` costs in Node, against a `tick()` of the same module in the same game.

import { readFileSync } from 'node:fs';
import * as snake from '../../www/pkg/snake.js';
import { median } from './lab.js';

const MODULE = new URL('../../www/pkg/snake_bg.wasm', import.meta.url);

/** The snake never crashes, whether it goes straight or round a small square. */
const OPTIONS = 'walls=wrap&seed=1';
const STEPS = 100_000;
const ROUNDS = 15;

const MOVES = ['down', 'left', 'up', 'right'];
const KEYS = ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'];

/** Each side of the square takes two steps. */
const side = (nth) => Math.floor(nth / 2) % 4;

const WAYS = {
  'step() over tick()': {
    step: (simulation) => simulation.step(),
    tick: () => snake.tick(),
  },
  'step(move) over tick()': {
    step: (simulation) => simulation.step('right'),
    tick: () => snake.tick(),
  },
  'turning, step(move) over key() and tick()': {
    step: (simulation, nth) => simulation.step(MOVES[side(nth)]),
    tick: (nth) => [snake.key(KEYS[side(nth)]), snake.tick()],
  },
};

/** The nanoseconds that one call of `step` takes. Throws unless each call made a step. */
function timeSteps(game, step) {
  const began = performance.now();
  for (let nth = 0; nth < STEPS; nth++) step(nth);
  const time = performance.now() - began;
  if (game.state().steps !== STEPS) throw new Error(`only ${game.state().steps} steps were made`);
  return time * 1e6 / STEPS;
}

export async function* simulation() {
  snake.initSync({ module: readFileSync(MODULE) });
  for (const [name, { step, tick }] of Object.entries(WAYS)) {
    const [times, ratios] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const game = new snake.Simulation(OPTIONS);
      times.push(timeSteps(game, (nth) => step(game, nth)));
      game.free();
      snake.start(OPTIONS);
      ratios.push(times.at(-1) / timeSteps(snake, tick));
    }
    yield [name, `${median(ratios).toFixed(2)} (${median(times).toFixed(0)} ns a step)`];
  }
}
