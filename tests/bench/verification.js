// How fast `verify` replays a game.

import { median } from './lab.js';
import { longReplay } from './long-replay.js';

const ROUNDS = 9;

/** Runs in the page. */
function timeVerify(code) {
  const began = performance.now();
  snake.verify(code);
  return performance.now() - began;
}

export async function* verification(lab) {
  const page = await lab.game();
  const games = [['winding and eating', 3e6, {}], ['going straight', 1e7, { straight: true }]];
  for (const [name, steps, shape] of games) {
    const codes = [longReplay(steps, shape), longReplay(steps / 10, shape)];
    const [times, ratios] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times.push(await page.evaluate(timeVerify, codes[0]));
      ratios.push(times.at(-1) / await page.evaluate(timeVerify, codes[1]));
    }
    const rate = steps / median(times) / 1000;
    yield [`${name}, ${steps / 1e6} million steps`, `${rate.toFixed(1)} million steps a second`];
    yield ['  over a tenth as many', median(ratios).toFixed(1)];
  }
}
