// Reads the arguments that the arena and the league share.

import { Simulation } from 'console-snake';
import { unsupportedFeature } from './bots/battlesnake.js';
import { readEntrants } from './bots/entrants.js';
import { plainText } from './text.js';
import { UsageError, readingInput, wholeNumber } from './usage.js';

/** @import { parseArgs } from 'node:util' */
/** @import { Entrant, Token } from './bots/entrants.js' */

const LAST_SEED = 2 ** 32 - 1;

export const SHARED_FLAGS = /** @type {const} */ ({
  bot: { type: 'string', multiple: true },
  url: { type: 'string', multiple: true },
  name: { type: 'string', multiple: true },
  games: { type: 'string', default: '10' },
  seed: { type: 'string', default: '1' },
  options: { type: 'string', default: '' },
  timeout: { type: 'string', default: '1000' },
  out: { type: 'string' },
  json: { type: 'boolean', default: false },
});

/**
 * @param {object} parsed
 * @param {ReturnType<typeof parseArgs<{ options: typeof SHARED_FLAGS }>>['values']} parsed.values
 * @param {Token[]} parsed.tokens
 * @param {string} [botFolder] The only positional argument that is allowed.
 */
export function readSharedSettings({ values, tokens }, botFolder) {
  const stray = tokens.filter(({ kind }) => kind === 'positional')[botFolder === undefined ? 0 : 1];
  if (stray) {
    const rule = 'Each bot has a --bot of its own, and a command with spaces goes in quotes';
    throw new UsageError(`"${stray.value}" belongs to no argument. ${rule}`);
  }
  const query = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(values.options.trim())) {
    query.append(name.trim().toLowerCase(), value);
  }
  if (query.has('seed')) throw new UsageError('leave seed out of --options, and give --seed');
  if (query.has('names')) throw new UsageError('leave names out of --options, and give --name');
  if (query.has('pilot')) throw new UsageError('leave pilot out: the bots steer');
  for (const name of [...query.keys()].filter(isIgnored)) {
    console.error(`warning: "${plainText(name)}" is no option, and is ignored`);
  }

  const games = wholeNumber('--games', values.games, { least: 1, most: 1_000_000 });
  const first = wholeNumber('--seed', values.seed, { least: 0, most: LAST_SEED });
  if (first + games - 1 > LAST_SEED) {
    throw new UsageError(`${games} games from --seed ${first} pass the last seed, ${LAST_SEED}`);
  }
  return {
    entrants: readEntrants(tokens, values.name ?? [], botFolder),
    seeds: Array.from({ length: games }, (_, nth) => first + nth),
    query,
    timeoutMs: wholeNumber('--timeout', values.timeout, { least: 1, most: 3_600_000 }),
    folder: values.out,
    json: values.json,
  };
}

/**
 * Tries the option with a bad value, which the game refuses only if it knows the option.
 * @param {string} name
 */
function isIgnored(name) {
  try {
    new Simulation(`${new URLSearchParams({ [name]: '?' })}`).free();
    return true;
  } catch {
    return false;
  }
}

/**
 * The user's options with a seat for each of `players`, and the state that they begin with.
 * Throws a `UsageError` on anything that would keep one of `entrants` from playing by them.
 * @param {URLSearchParams} query
 * @param {number} players
 * @param {Entrant[]} entrants
 */
export function readRules(query, players, entrants) {
  const wrong = query.getAll('players').find((value) => Number(value) !== players);
  if (wrong !== undefined) {
    throw new UsageError(`players=${wrong} does not fit: a game here has ${players}`);
  }
  const seated = new URLSearchParams(query);
  seated.set('players', String(players));
  const simulation = readingInput(() => new Simulation(`${seated}&seed=1`));
  const state = simulation.state();
  simulation.free();

  const hasServer = entrants.some(({ kind }) => kind === 'server');
  const lack = hasServer && unsupportedFeature(state);
  if (lack) throw new UsageError(`with --url, a game cannot have ${lack}: Battlesnake has none`);
  if (hasServer && state.snakes.length > 1) seated.set('rules', 'battlesnake');
  return { options: seated.toString(), state };
}
