// The games on a results page, and what each came to. The league reads this file too.

/**
 * What a bot logged or shouted while it chose the move after `step`.
 * @typedef {{ step: number, seat: number, text: string }} Note
 */

/**
 * @typedef {object} Entry
 * @property {number} seed
 * @property {number[]} bots Who sat in each seat, as an index into the results' `names`.
 * @property {string[]} moves Each bot's, packed. The rivals' follow from them.
 * @property {Note[]} [notes]
 */

/** @typedef {Entry & import('../arena/referee.js').Result} PlayedGame */

/**
 * @typedef {object} Results
 * @property {string} options Those of every game, but for its seed and names.
 * @property {number} timeoutMs
 * @property {string[]} names
 * @property {PlayedGame[]} games
 * @property {number} planned How many games there are if nobody stops them.
 * @property {import('../league/standings.js').Standing[]} [standings] A league's.
 */

/** @type {Record<string, string>} */
const PHRASES = {
  won: 'won',
  wall: 'hit a wall',
  self: 'hit itself',
  snake: 'hit another snake',
  head: 'met a longer or equal snake head on',
  time: 'had no lead at the last step',
  slow: 'answered too late',
  silent: 'gave no answer',
  crashed: 'crashed',
  unreachable: 'could not be reached',
  rubbish: 'gave a bad answer',
  extra: 'answered twice',
  circling: 'went in circles',
};

/** @param {string} outcome */
export function phrase(outcome) {
  return PHRASES[outcome] ?? outcome;
}

/**
 * The column that a game counts in for one seat. A fault is a loss, also when nobody wins.
 * @param {PlayedGame} game
 * @param {number} seat
 */
export function verdict({ winner, snakes }, seat) {
  const { outcome, detail, steps } = snakes[seat];
  if (outcome === 'won') return 'wins';
  const lastedAsLong = snakes.length > 1 && snakes.every((other) => other.steps <= steps);
  return winner === null && detail === undefined && lastedAsLong ? 'draws' : 'losses';
}
