// What the arena prints for people.

import { linkTo } from '../results.js';
import { plainText, table } from '../text.js';
import { Tally, listCauses } from './tally.js';

/** @import { Result } from './referee.js' */
/** @import { Settings } from './settings.js' */

/** @type {import('../text.js').Column<Tally>[]} */
const COLUMNS = [
  { title: 'player', cell: ({ name }) => name },
  { title: 'wins', isNumber: true, cell: ({ wins, games }) => `${wins}/${games}` },
  { title: 'mean length', isNumber: true, cell: (it) => (it.totalLength / it.games).toFixed(1) },
  { title: 'mean steps', isNumber: true, cell: (it) => (it.totalSteps / it.games).toFixed(1) },
  { title: 'lost by', cell: ({ losses }) => listCauses(losses.commonestFirst()) },
];

export class Report {
  #settings;
  #seats;
  #autopilot = new Tally('(autopilot)', 0);

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#seats = settings.names.map((_, seat) => {
      const { isNamed, name, source = '(rival)' } = settings.entrants[seat] ?? {};
      return new Tally(`${seat}: ${isNamed ? name : plainText(source)}`, seat);
    });
  }

  /**
   * @param {number} seed
   * @param {Result} result
   */
  addGame(seed, result) {
    for (const tally of this.#seats) tally.add(seed, result);
    const { seeds, names } = this.#settings;
    const seats = result.snakes.map(({ outcome, length, detail }, seat) => {
      const who = names.length > 1 ? `${names[seat]}: ` : '';
      return `${who}${outcome} at length ${length}${detail ? ` (${detail})` : ''}`;
    });
    const which = `Game ${this.#seats[0].games} of ${seeds.length}, seed ${seed}`;
    console.error(`${which}, ${result.steps} steps: ${seats.join('; ')}`);
  }

  /**
   * @param {number} seed
   * @param {Result} result
   */
  addAutopilot(seed, result) {
    this.#autopilot.add(seed, result);
  }

  /** @param {string} [page] The address of the results page. */
  finish(page) {
    const rows = [...this.#seats, this.#autopilot].filter(({ games }) => games > 0);
    if (rows.length === 0) return;
    console.log(`\n${table(COLUMNS, rows)}\n`);
    for (const { name, worst } of this.#seats.slice(0, this.#settings.entrants.length)) {
      if (worst) console.log(`The worst game of ${name}, seed ${worst.seed}:\n${linkTo(worst)}`);
    }
    if (page) console.log(`Every game, step by step:\n${page}`);
    console.log('To watch, paste a link into a browser.');
  }
}
