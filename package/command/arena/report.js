// What the arena prints for people.

import { USUAL_ADDRESS } from '../serve.js';

/** @import { Result } from './referee.js' */
/** @import { Tally } from './tally.js' */

/** @type {{ title: string, isNumber?: boolean, cell: (tally: Tally) => string }[]} */
const COLUMNS = [
  { title: 'player', cell: ({ name }) => name },
  { title: 'wins', isNumber: true, cell: ({ wins, games }) => `${wins}/${games}` },
  { title: 'mean length', isNumber: true, cell: (it) => (it.totalLength / it.games).toFixed(1) },
  { title: 'mean steps', isNumber: true, cell: (it) => (it.totalSteps / it.games).toFixed(1) },
  { title: 'lost by', cell: causes },
];

/**
 * A line for a game that has ended.
 * @param {number} seed
 * @param {number} games
 * @param {Result} result
 */
export function progress(seed, games, { steps, snakes }) {
  const seats = snakes.map(({ outcome, length, detail }) =>
    `${outcome} at length ${length}${detail ? ` (${detail})` : ''}`);
  return `Game ${seed} of ${games}, ${steps} steps: ${seats.join('; ')}`;
}

/** @param {Tally[]} tallies */
export function table(tallies) {
  const columns = COLUMNS.map(({ title, isNumber, cell }) => {
    const cells = [title, ...tallies.map(cell)];
    const width = Math.max(...cells.map((text) => text.length));
    return cells.map((text) => (isNumber ? text.padStart(width) : text.padEnd(width)));
  });
  const line = (/** @type {number} */ row) => columns.map((cells) => cells[row]).join('   ');
  return columns[0].map((_, row) => line(row).trimEnd()).join('\n');
}

/** @param {Tally[]} tallies */
export function worstGames(tallies) {
  const links = tallies.map(({ name, worst }) =>
    `The worst game of ${name}, seed ${worst?.seed}:\n${USUAL_ADDRESS}#replay=${worst?.replay}`);
  return `${links.join('\n')}\nTo watch, run \`npx console-snake\` and open the link.`;
}

/** @param {Tally} tally */
function causes({ losses }) {
  const commonestFirst = [...losses].sort(([, one], [, other]) => other - one);
  return commonestFirst.map(([cause, count]) => `${cause} ${count}`).join(', ');
}
