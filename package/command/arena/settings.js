// Reads the arena's arguments.

import { parseArgs } from 'node:util';
import { checkFolder } from '../results.js';
import { SHARED_FLAGS, readRules, readSharedSettings } from '../settings.js';
import { UsageError, readingInput } from '../usage.js';

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * Throws a `UsageError` on anything that would keep a game from starting.
 * @param {string[]} args
 */
export function readSettings(args) {
  const parsed = readingInput(() => parseArgs({
    args,
    tokens: true,
    allowPositionals: true,
    options: { ...SHARED_FLAGS, autopilot: { type: 'boolean' }, log: { type: 'string' } },
  }));
  const { query, ...shared } = readSharedSettings(parsed);
  const { entrants, seeds, folder } = shared;
  if (entrants.length === 0) throw new UsageError('give a bot, such as --bot "python3 bot.py"');
  if (entrants.length > 4) {
    throw new UsageError('a game has at most four bots. For more, run console-snake league');
  }
  if (parsed.values.autopilot && shared.json) {
    throw new UsageError('--autopilot adds a row to the table, and --json has no table');
  }
  const { options, state } = readRules(query, entrants.length, entrants);
  if (folder !== undefined) checkFolder(folder, 'arena', seeds.length);
  return {
    ...shared,
    options,
    names: state.snakes.map((_, seat) => entrants[seat]?.name ?? `(rival ${seat})`),
    hasAutopilot: parsed.values.autopilot ?? false,
    logFile: parsed.values.log,
  };
}
