// The module in Node, and games that it has played for a test to repeat by hand.

import { readFileSync } from 'node:fs';
import * as snake from '../../../www/pkg/snake.js';
import { press, wait } from './game.js';

const WASM = new URL('../../../www/pkg/snake_bg.wasm', import.meta.url);
const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

snake.initSync({ module: readFileSync(WASM) });

export const { Simulation, level_code, verify } = snake;

/** Steers a game that is ready, by real keys, as the autopilot would. Returns its last state. */
export async function playLikeAutopilot(page, options) {
  const simulation = new Simulation(`${options}&pilot=auto`);
  const runs = [];
  for (let goesOn = true; goesOn;) {
    const { interval_ms } = simulation.state();
    goesOn = simulation.step();
    const [{ heading }] = simulation.state().snakes;
    if (runs.at(-1)?.heading !== heading) runs.push({ heading, milliseconds: 0 });
    runs.at(-1).milliseconds += interval_ms;
  }
  for (const { heading, milliseconds } of runs) {
    await press(page, KEYS[heading]);
    await wait(page, milliseconds);
  }
  return simulation.state();
}
