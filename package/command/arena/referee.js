// Follows one game from its states, and says when it is over and how each seat did.

/** @import { State } from 'console-snake' */
/** @import { Fault } from '../bots/bot.js' */

/**
 * @typedef {object} SeatResult
 * @property {string} outcome The game's own word for the snake's end, or a fault's cause.
 * @property {number} length
 * @property {number} steps How many steps the snake was in the game for.
 * @property {string} [detail] What the fault was.
 */

/**
 * @typedef {object} Result
 * @property {number} steps
 * @property {string} outcome The first seat's.
 * @property {number | null} winner
 * @property {SeatResult[]} snakes
 * @property {string} replay
 */

/**
 * The steps that a lone snake may go without growing. A tour of the field takes a quarter of them.
 * @param {State} state
 */
export function stepsToGrowIn({ width, height }) {
  return 4 * width * height;
}

export class Referee {
  #state;
  /** @type {(Omit<SeatResult, 'outcome'> & { outcome?: string })[]} */
  #seats;
  #lastBodies;
  #lastGrowth = 0;
  #lastMeals;

  /** @param {State} state The game before its first step. */
  constructor(state) {
    this.#state = state;
    this.#seats = state.snakes.map(({ body }) => ({ length: body.length, steps: 0 }));
    this.#lastBodies = state.snakes.map(({ body }) => body);
    this.#lastMeals = state.snakes.map(() => 0);
  }

  get state() {
    return this.#state;
  }

  get isMatch() {
    return this.#seats.length > 1;
  }

  get isOver() {
    return this.#seatsInPlay.length < (this.isMatch ? 2 : 1);
  }

  get #seatsInPlay() {
    return this.#seats.filter(({ outcome }) => !outcome);
  }

  /** @param {number} seat */
  isInPlay(seat) {
    return !this.#seats[seat].outcome;
  }

  /** @param {number} seat */
  lastBody(seat) {
    return this.#lastBodies[seat];
  }

  /** @param {number} seat */
  lastMeal(seat) {
    return this.#lastMeals[seat];
  }

  /** @param {State} state */
  watch(state) {
    const before = this.#state;
    this.#state = state;
    state.snakes.forEach(({ body, outcome, score }, number) => {
      if (score > before.snakes[number].score) this.#lastMeals[number] = state.steps;
      if (body.length > 0) this.#lastBodies[number] = body;
      const seat = this.#seats[number];
      if (seat.outcome) return;
      // A snake that is out has no body, so it keeps the length that it was last seen with.
      if (body.length > seat.length) [seat.length, this.#lastGrowth] = [body.length, state.steps];
      seat.steps = state.steps;
      seat.outcome = outcome ?? undefined;
    });
    // A match has a limit of steps already.
    const limit = stepsToGrowIn(state);
    if (!this.isMatch && !this.isOver && state.steps - this.#lastGrowth >= limit) {
      this.disqualify(0, { cause: 'circling', detail: `it ate nothing for ${limit} steps` });
    }
  }

  /**
   * The seat has lost. While others play on, its snake goes straight ahead.
   * @param {number} seat
   * @param {Fault} fault
   */
  disqualify(seat, { cause, detail }) {
    Object.assign(this.#seats[seat], { outcome: cause, detail });
  }

  /** How each seat did, once the game is over. */
  get seatResults() {
    // A seat that is still in play has outlasted all the others.
    const snakes = this.#seats.map((seat) => ({ ...seat, outcome: seat.outcome ?? 'won' }));
    const winner = this.isMatch ? winnerByDefault(snakes) : undefined;
    if (winner) winner.outcome = 'won';
    return snakes;
  }

  /**
   * @param {string} replay
   * @returns {Result}
   */
  result(replay) {
    const snakes = this.seatResults;
    const winner = snakes.findIndex(({ outcome }) => outcome === 'won');
    return {
      steps: this.#state.steps,
      outcome: snakes[0].outcome,
      winner: this.isMatch && winner >= 0 ? winner : null,
      snakes,
      replay,
    };
  }
}

/**
 * If faults have left a match with no winner, the win goes to the faultless snake that lasted
 * longest. So it makes no difference whether a fault comes to light at once or after the game.
 * @param {SeatResult[]} snakes
 */
function winnerByDefault(snakes) {
  const faultless = snakes.filter(({ detail }) => detail === undefined);
  if (faultless.length === snakes.length) return undefined;
  const mostSteps = Math.max(...faultless.map(({ steps }) => steps));
  const last = faultless.filter(({ steps }) => steps === mostSteps);
  return last.length === 1 ? last[0] : undefined;
}
