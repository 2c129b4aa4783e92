// Who meets whom, and in which order. Nothing here depends on the number of jobs.

/** Two programs are started for each meeting, and play this many seeds at most. */
const SEEDS_A_MEETING = 10;

/**
 * @typedef {object} Meeting
 * @property {number[]} bots The two that meet.
 * @property {number[]} seeds Each is played from both seats.
 */

/**
 * The meetings go round by round, so that at any moment all bots have played about as many games.
 * @param {number} bots
 * @param {number[]} seeds
 * @returns {Generator<Meeting>}
 */
export function* meetings(bots, seeds) {
  for (let first = 0; first < seeds.length; first += SEEDS_A_MEETING) {
    const some = seeds.slice(first, first + SEEDS_A_MEETING);
    for (const pair of roundRobin(bots)) yield { bots: pair, seeds: some };
  }
}

/**
 * The circle method: two rows face each other, and after each round all but one move on a place.
 * @param {number} bots With an odd number, one of them faces an empty place.
 */
function* roundRobin(bots) {
  const places = Array.from({ length: bots + bots % 2 }, (_, bot) => bot);
  for (let round = 1; round < places.length; round++) {
    for (let place = 0; place < places.length / 2; place++) {
      const pair = [places[place], places[places.length - 1 - place]];
      if (!pair.includes(bots)) yield pair;
    }
    places.splice(1, 0, ...places.splice(-1));
  }
}
