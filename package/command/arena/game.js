// Plays one game, with bots or with the autopilot in their place.

import { setImmediate } from 'node:timers/promises';
import { Simulation } from 'console-snake';
import { Referee, stepsToGrowIn } from './referee.js';

/** @import { Bot } from '../bots/bot.js' */

/** The autopilot stops for signals after so many steps. */
const STEPS_AT_A_STRETCH = 256;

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
  const lastWords = await Promise.all(bots.map((bot) => bot.endGame()));
  lastWords.forEach(({ fault }, seat) => fault && referee.disqualify(seat, fault));
  return finish(simulation, referee);
}

/** @param {string} options */
export async function playAutopilot(options) {
  const simulation = new Simulation(`${options}&pilot=auto`);
  const referee = new Referee(simulation.state());
  // A state costs far more than a step, and a lone snake's length stays to be read at the end.
  const stepsUnwatched = referee.isMatch ? 1 : stepsToGrowIn(referee.state);
  while (!referee.isOver) {
    for (let steps = 0; steps < stepsUnwatched; steps++) {
      if (steps % STEPS_AT_A_STRETCH === 0) await setImmediate();
      if (!simulation.step()) break;
    }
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
  const { move = null, fault } = await bot.ask(referee.state, seat);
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
