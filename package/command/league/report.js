// What the league prints.

import { SingleBar } from 'cli-progress';
import { listCauses } from '../arena/tally.js';
import { plainText, table } from '../text.js';

/** @import { Entrant } from '../bots/entrants.js' */
/** @import { PlayedGame, Results } from '../page/games.js' */
/** @import { Standing } from './standings.js' */

/** How many of the lines that a program logged before a fault are shown. */
const LAST_LINES = 12;

const CLEAR_LINE = '\r\x1b[2K';
const SAVE_CURSOR = '\x1b7';

/** @type {import('../text.js').Column<Standing>[]} */
const COLUMNS = [
  { title: '', isNumber: true, cell: ({ rank }) => rank },
  { title: 'bot', cell: ({ name }) => name },
  { title: 'points', isNumber: true, cell: ({ points }) => points.toFixed(1) },
  { title: 'wins', isNumber: true, cell: ({ wins }) => wins },
  { title: 'draws', isNumber: true, cell: ({ draws }) => draws },
  { title: 'losses', isNumber: true, cell: ({ losses }) => losses },
  { title: 'lost by', cell: ({ causes }) => listCauses(causes) },
];

/** A bar on standard error, and above it each bot's first fault of each kind. */
export class Progress {
  #names;
  #told = new Set();
  #bar = new SingleBar({
    format: '{bar} {value} of {total} games, {eta_formatted} to go',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    etaBuffer: 1000,
    forceRedraw: true,
    // Otherwise the bar turns the terminal's line wrapping off, and a kill would leave it off.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });

  /**
   * @param {string[]} names
   * @param {number} planned
   */
  constructor(names, planned) {
    this.#names = names;
    this.#bar.start(planned, 0);
  }

  /**
   * @param {PlayedGame} game
   * @param {import('./trace.js').Trace[]} traces
   */
  add({ seed, bots, snakes }, traces) {
    snakes.forEach(({ outcome, detail, steps }, seat) => {
      const kind = `${bots[seat]} ${outcome}`;
      if (detail === undefined || this.#told.has(kind)) return;
      this.#told.add(kind);
      const [name, opponent] = [bots[seat], bots[1 - seat]].map((bot) => this.#names[bot]);
      const where = `step ${steps} of seed ${seed}, in seat ${seat} against ${opponent}`;
      const log = traces[seat].loggedAtFault.split('\n').filter((line) => line.trim())
        .slice(-LAST_LINES);
      this.#print([`${name}: ${outcome} at ${where}: ${detail}`, ...log].map(plainText));
    });
    this.#bar.increment();
  }

  stop() {
    this.#bar.stop();
  }

  /** @param {string[]} lines */
  #print(lines) {
    const text = `${lines.join('\n    ')}\n`;
    // When the bar stops, it takes the cursor back to the place that was last saved.
    process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + text + SAVE_CURSOR : text);
  }
}

/**
 * @param {Required<Results>} results
 * @param {string} page The address of the results page.
 */
export function forPeople({ standings, games, planned }, page) {
  const close = closeRuns(standings).map((names) => names.join(' ≈ '));
  return [
    games.length < planned
    && `Stopped after ${games.length} of ${planned} games, and ranked by points a game.`,
    table(COLUMNS, standings),
    close.length > 0 && `Too close to call: ${close.join('; ')}`,
    `The results, with every game:\n${page}`,
  ].filter(Boolean).map((part) => `\n${part}`).join('\n');
}

/** @param {Required<Results>} results */
export function forPrograms({ standings, games, planned }) {
  return JSON.stringify({
    standings: standings.map(({ name, wins, draws, losses }) => ({ name, wins, draws, losses })),
    too_close: closePairs(standings),
    played: games.length,
    planned,
  });
}

/**
 * Neighbours in the standings, of whom each is too close to the next.
 * @param {Standing[]} standings
 */
function closeRuns(standings) {
  /** @type {string[][]} */
  const runs = [[]];
  for (const { name, isCloseToNext } of standings) {
    runs[runs.length - 1].push(name);
    if (!isCloseToNext) runs.push([]);
  }
  return runs.filter(({ length }) => length > 1);
}

/**
 * Tells which command or address each made-up name stands for.
 * @param {Entrant[]} entrants
 */
export function introduce(entrants) {
  for (const { name, kind, source } of entrants.filter(({ isNamed }) => !isNamed)) {
    const { origin, pathname } = kind === 'server' ? new URL(source) : {};
    console.error(`${name} is ${plainText(origin ? origin + pathname : source)}`);
  }
}

/** @param {Standing[]} standings */
function closePairs(standings) {
  return standings.flatMap(({ name, isCloseToNext }, place) =>
    (isCloseToNext ? [[name, standings[place + 1].name]] : []));
}
