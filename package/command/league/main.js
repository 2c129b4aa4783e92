// `console-snake league`: has every pair of bots play, and ranks them.

import { writeResults } from '../results.js';
import { interruption } from '../signals.js';
import { Jobs } from './jobs.js';
import { Logs } from './logs.js';
import { Progress, forPeople, forPrograms, introduce } from './report.js';
import { readSettings } from './settings.js';
import { standingsOf } from './standings.js';

/** @import { PlayedGame } from '../page/games.js' */

/** @param {string[]} args */
export async function league(args) {
  const settings = readSettings(args);
  const { options, timeoutMs, planned, logFolder } = settings;
  const names = settings.entrants.map(({ name }) => name);
  /** @type {PlayedGame[]} */
  const games = [];
  const logs = logFolder === undefined ? undefined : new Logs(logFolder, names);
  const interrupted = interruption();
  introduce(settings.entrants);
  const progress = new Progress(names, planned);
  const jobs = new Jobs(settings, (game, traces) => {
    games.push(game);
    progress.add(game, traces);
    logs?.add(game, traces);
  });

  try {
    process.exitCode = await Promise.race([jobs.playAll().then(() => 0), interrupted]);
  } finally {
    // However the league has ended, the games that were played are kept.
    await jobs.stop();
    progress.stop();
    games.sort(byPairThenSeed);
    const standings = standingsOf(names, games);
    const results = { options, timeoutMs, names, games, planned, standings };
    const page = writeResults(settings.folder, results);
    console.log(settings.json ? forPrograms(results) : forPeople(results, page));
  }
}

/**
 * Games end in an order that depends on the jobs, and the results must not.
 * @param {PlayedGame} one
 * @param {PlayedGame} other
 */
function byPairThenSeed(one, other) {
  return Math.min(...one.bots) - Math.min(...other.bots)
    || Math.max(...one.bots) - Math.max(...other.bots)
    || one.seed - other.seed
    || one.bots[0] - other.bots[0];
}
