// Sums up one seat's games.

/** @import { Result, SeatResult } from './referee.js' */

export class Tally {
  games = 0;
  wins = 0;
  totalLength = 0;
  totalSteps = 0;
  /** How often each outcome but a win came. @type {Map<string, number>} */
  losses = new Map();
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
    else this.losses.set(own.outcome, (this.losses.get(own.outcome) ?? 0) + 1);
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
