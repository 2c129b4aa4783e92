// Reads the arena's arguments.

import { parseArgs } from 'node:util';
import { Simulation } from 'console-snake';
import { UsageError, readingInput, wholeNumber } from '../usage.js';

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * Throws a `UsageError` on anything that would keep a game from starting.
 * @param {string[]} args
 */
export function readSettings(args) {
  const { values } = readingInput(() => parseArgs({
    args,
    options: {
      bot: { type: 'string', multiple: true, default: [] },
      games: { type: 'string', default: '10' },
      options: { type: 'string', default: '' },
      timeout: { type: 'string', default: '1000' },
      json: { type: 'boolean', default: false },
    },
  }));
  const commands = values.bot;
  if (commands.length < 1 || commands.length > 4 || commands.some((each) => !each.trim())) {
    throw new UsageError('give --bot COMMAND one to four times, such as --bot "python3 bot.py"');
  }
  return {
    commands,
    games: wholeNumber('--games', values.games, { least: 1, most: 1_000_000 }),
    options: withSeats(values.options, commands.length),
    timeoutMs: wholeNumber('--timeout', values.timeout, { least: 1, most: 3_600_000 }),
    json: values.json,
  };
}

/**
 * The user's options, with a player's seat for each bot.
 * @param {string} query
 * @param {number} bots
 */
function withSeats(query, bots) {
  const given = new URLSearchParams(query.trim());
  const options = new URLSearchParams({ players: String(bots) });
  for (const [anyName, value] of given) {
    const name = anyName.trim().toLowerCase();
    if (name === 'seed') throw new UsageError('leave seed out: the arena plays seeds 1 to --games');
    if (name === 'pilot') throw new UsageError('leave pilot out: the bots steer');
    if (name !== 'players') options.append(name, value);
    else if (Number(value) !== bots) {
      throw new UsageError(`players=${value} needs one --bot a player, and got ${bots}`);
    }
  }
  readingInput(() => new Simulation(`${options}&seed=1`)).free();
  return options.toString();
}
