// Sums up one seat's games.

/** @import { Result, SeatResult } from './referee.js' */

/** How often a bot has lost in each way. */
export class Causes {
  /** @type {Map<string, number>} */
  #counts = new Map();

  /** @param {string} cause */
  add(cause) {
    this.#counts.set(cause, (this.#counts.get(cause) ?? 0) + 1);
  }

  commonestFirst() {
    return [...this.#counts].map(([cause, count]) => ({ cause, count }))
      .sort((one, other) => other.count - one.count);
  }
}

/** @param {ReturnType<Causes['commonestFirst']>} causes */
export function listCauses(causes) {
  return causes.map(({ cause, count }) => `${cause} ${count}`).join(', ');
}

export class Tally {
  games = 0;
  wins = 0;
  totalLength = 0;
  totalSteps = 0;
  losses = new Causes();
  /** @type {(SeatResult & { seed: number, replay: string }) | undefined} */
  worst;

  /**
   * @param {string} name
   * @param {number} seat
   */
  constructor(name, seat) {
    this.name = name;
    this.seat = seat;
  }

  /**
   * @param {number} seed
   * @param {Result} result
   */
  add(seed, { snakes, replay }) {
    const own = snakes[this.seat];
    this.games += 1;
    this.totalLength += own.length;
    this.totalSteps += own.steps;
    if (own.outcome === 'won') this.wins += 1;
    else this.losses.add(own.outcome);
    if (!this.worst || isWorse(own, this.worst)) this.worst = { ...own, seed, replay };
  }
}

/**
 * A loss is worse than a win. The worse loss has the shorter snake, and the worse win took longer.
 * @param {SeatResult} one
 * @param {SeatResult} other
 */
function isWorse(one, other) {
  if (one.outcome === 'won') return other.outcome === 'won' && one.steps > other.steps;
  return other.outcome === 'won' || one.length < other.length;
}
