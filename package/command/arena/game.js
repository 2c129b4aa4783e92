// Plays one game, with bots or with the autopilot in their place.

import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Simulation } from 'console-snake';
import { packMoves } from '../page/moves.js';
import { Referee, stepsToGrowIn } from './referee.js';

/** @import { Answer, Bot, Game } from '../bots/bot.js' */

/** The autopilot yields to the event loop after this many steps, so that Ctrl+C is handled. */
const STEPS_AT_A_STRETCH = 256;

/**
 * @typedef {object} Lineup
 * @property {Bot[]} bots
 * @property {string[]} names Of all the seats, the rivals' too.
 * @property {boolean} [oneAtATime] Whether each bot is asked only once the last has answered.
 * @property {(step: number, seat: number, answer: Answer) => void} [onAnswer]
 */

/**
 * Resolves with the result, and with each bot's moves for the results page.
 * @param {string} options
 * @param {Lineup} lineup
 */
export async function playBots(options, { bots, names, oneAtATime, onAnswer }) {
  const simulation = new Simulation(options);
  const referee = new Referee(simulation.state());
  const id = randomUUID();
  /** @type {Answer[]} */
  let answers = [];
  /** @type {import('console-snake').Move[][]} */
  const moves = bots.map(() => []);

  /** @param {(bot: Bot, game: Game, seat: number) => Promise<Answer> | Answer} question */
  async function askAll(question) {
    const { state } = referee;
    const seats = names.map((name, seat) => ({
      name,
      body: referee.lastBody(seat),
      lastMeal: referee.lastMeal(seat),
      answer: answers[seat] ?? {},
    }));
    const pending = [];
    for (const [seat, bot] of bots.entries()) {
      pending.push(question(bot, { id, state, seats }, seat));
      if (oneAtATime) await pending[seat];
    }
    answers = await Promise.all(pending);
    answers.forEach((answer, seat) => {
      if (answer.fault) referee.disqualify(seat, answer.fault);
      onAnswer?.(state.steps, seat, answer);
    });
  }

  while (!referee.isOver) {
    await askAll((bot, game, seat) => (referee.isInPlay(seat) ? bot.ask(game, seat) : {}));
    if (referee.isOver) break;
    const chosen = answers.map(({ move }, seat) => move ?? referee.state.snakes[seat].heading);
    chosen.forEach((move, seat) => moves[seat].push(move));
    simulation.step(chosen);
    referee.watch(simulation.state());
  }
  const winners = referee.seatResults
    .flatMap(({ outcome }, seat) => (outcome === 'won' ? seat : []));
  await askAll((bot, game, seat) => bot.endGame({ ...game, winners }, seat));
  return { result: finish(simulation, referee), moves: moves.map(packMoves) };
}

/** @param {string} options */
export async function playAutopilot(options) {
  const simulation = new Simulation(`${options}&pilot=auto`);
  const referee = new Referee(simulation.state());
  // Reading the state costs far more than a step. A lone snake keeps its body when its game ends,
  // so it need not be watched at every step.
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
 * The options of one game.
 * @param {string} options
 * @param {number} seed
 * @param {string[]} names The names to put in the replay.
 */
export function optionsFor(options, seed, names) {
  const query = new URLSearchParams(`${options}&seed=${seed}`);
  if (names.length > 0) query.set('names', names.join());
  return query.toString();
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
