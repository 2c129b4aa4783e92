// Reads the league's arguments.

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { checkFolder } from '../results.js';
import { SHARED_FLAGS, readRules, readSharedSettings } from '../settings.js';
import { UsageError, readingInput, wholeNumber } from '../usage.js';
import { checkLogFolder } from './logs.js';

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * Throws a `UsageError` on anything that would keep a game from starting.
 * @param {string[]} args
 */
export function readSettings(args) {
  const cores = availableParallelism();
  const parsed = readingInput(() => parseArgs({
    args,
    tokens: true,
    allowPositionals: true,
    options: {
      ...SHARED_FLAGS,
      jobs: { type: 'string', default: String(cores) },
      logs: { type: 'string' },
    },
  }));
  const { query, folder, ...shared } = readSharedSettings(parsed, parsed.positionals[0]);
  const { entrants, seeds } = shared;
  if (entrants.length < 2 || entrants.length > 64) {
    throw new UsageError(`a league takes 2 to 64 bots, not ${entrants.length}`);
  }
  const { options, state } = readRules(query, 2, entrants);
  if (state.snakes.length > 2) throw new UsageError('leave rivals out: a league is of duels');
  const jobs = wholeNumber('--jobs', parsed.values.jobs, { least: 1, most: 1024 });
  if (folder === undefined) throw new UsageError('give --out FOLDER, for the results');
  const planned = entrants.length * (entrants.length - 1) * seeds.length;
  const logFolder = parsed.values.logs;
  if (logFolder !== undefined) checkLogFolder(logFolder, folder);
  checkFolder(folder, 'league', planned);
  // Bots that had to share a core would run out of time in games that they win with fewer jobs.
  return { ...shared, options, folder, logFolder, planned, jobs: Math.min(jobs, cores) };
}
