// Plays one game, with bots or with the autopilot in their place.

import { Simulation } from 'console-snake';
import { Referee, stepsToGrowIn } from './referee.js';

/** @import { Bot } from './bot.js' */

/**
 * @param {string} options
 * @param {Bot[]} bots
 */
export async function playBots(options, bots) {
  const simulation = new Simulation(options);
  const referee = new Referee(simulation.state());
  while (!referee.isOver) {
    const moves = await Promise.all(bots.map((bot, seat) => moveOf(bot, seat, referee)));
    if (referee.isOver) break;
    simulation.step(moves);
    referee.watch(simulation.state());
  }
  return finish(simulation, referee);
}

/** @param {string} options */
export function playAutopilot(options) {
  const simulation = new Simulation(`${options}&pilot=auto`);
  const referee = new Referee(simulation.state());
  // A state costs far more than a step, and a lone snake's length stays to be read at the end.
  const stepsUnwatched = referee.isMatch ? 1 : stepsToGrowIn(referee.state);
  while (!referee.isOver) {
    for (let steps = 0; steps < stepsUnwatched; steps++) simulation.step();
    referee.watch(simulation.state());
  }
  return finish(simulation, referee);
}

/**
 * @param {Bot} bot
 * @param {number} seat
 * @param {Referee} referee
 */
async function moveOf(bot, seat, referee) {
  if (!referee.isInPlay(seat)) return null;
  // With the seed, a bot could work out where the next foods will land.
  const { move, fault } = await bot.ask({ ...referee.state, seed: undefined, you: seat });
  if (fault) referee.disqualify(seat, fault);
  return move;
}

/**
 * @param {Simulation} simulation
 * @param {Referee} referee
 */
function finish(simulation, referee) {
  const result = referee.result(simulation.replay());
  simulation.free();
  return result;
}
