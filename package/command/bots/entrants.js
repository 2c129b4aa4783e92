// The bots that a command line gives: what they are, and what they are called.

import { posix } from 'node:path';
import { Simulation } from 'console-snake';
import { plainText } from '../text.js';
import { UsageError } from '../usage.js';
import { ProgramBot } from './program-bot.js';
import { ServerBot } from './server-bot.js';

/**
 * @typedef {object} Entrant
 * @property {'program' | 'server'} kind
 * @property {string} source A program's command, or a server's address.
 * @property {string} name
 * @property {boolean} isNamed Whether the name was given, and not made up from the source.
 */

/** @typedef {{ kind: string, name?: string, value?: string }} Token As `parseArgs` gives it. */

const LONGEST_NAME = 16;

/**
 * @param {Entrant} entrant
 * @param {{ timeoutMs: number, showsLog: boolean }} settings
 * @returns {import('./bot.js').Bot}
 */
export function botFor({ kind, source }, settings) {
  return kind === 'server' ? new ServerBot(source, settings) : new ProgramBot(source, settings);
}

/**
 * @param {Token[]} tokens
 * @param {string[]} givenNames
 * @returns {Entrant[]}
 */
export function readEntrants(tokens, givenNames) {
  const bots = tokens.filter(({ name }) => name === 'bot' || name === 'url')
    .map(({ name, value = '' }) => (name === 'url' ? readServer(value) : readProgram(value)));
  const names = givenNames.map(readName);
  if (names.length > bots.length) {
    throw new UsageError(`there are more names (${names.length}) than bots (${bots.length})`);
  }
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new UsageError(`two bots are named "${twice}"`);

  const ideas = bots.map(namesFrom);
  for (const own of ideas.slice(names.length)) {
    const others = ideas.filter((each) => each !== own).flat();
    const unshared = own.find((name) => !others.includes(name) && !names.includes(name));
    names.push(unshared ?? numbered(own[0] ?? 'bot', names));
  }
  return bots.map((bot, nth) => ({ ...bot, name: names[nth], isNamed: nth < givenNames.length }));
}

/** @param {string} command */
function readProgram(command) {
  if (!command.trim()) throw new UsageError('--bot takes a command, such as "python3 bot.py"');
  if (/^\s*https?:\/\//i.test(command)) {
    throw new UsageError(`--bot takes a command. For a server, give --url ${command}`);
  }
  return { kind: /** @type {const} */ ('program'), source: command };
}

/** @param {string} address */
function readServer(address) {
  if (!/^\s*https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new UsageError(`--url takes an address such as http://127.0.0.1:8000, not "${address}"`);
  }
  return { kind: /** @type {const} */ ('server'), source: address.trim() };
}

/**
 * The name as the game keeps it, with nothing in it that could break a line or turn it round.
 * @param {string} given
 */
function readName(given) {
  const rule = `a name has 1 to ${LONGEST_NAME} characters and no comma`;
  const mistake = new UsageError(`${rule}, not "${plainText(given)}"`);
  let simulation;
  try {
    simulation = new Simulation(`${new URLSearchParams({ names: given.normalize() })}`);
  } catch {
    throw mistake;
  }
  const [{ name }] = simulation.state().snakes;
  simulation.free();
  if (name === null) throw mistake;
  return name;
}

/**
 * Names that could do for a bot, the best first: its host, or else its file and that file's folder.
 * Results get published, so a name takes nothing else from the source, which may hold a password.
 * @param {Pick<Entrant, 'kind' | 'source'>} bot
 */
function namesFrom({ kind, source }) {
  if (kind === 'server') return [shortened(new URL(source).host)];
  const words = (source.match(/"[^"]*"|'[^']*'|\S+/g) ?? [])
    .filter((word) => !word.includes('='))
    .map((word) => word.replace(/["']/g, '').replaceAll('\\', '/'));
  const file = words.filter((word) => /^[^:]*\.[a-z]{1,4}$/i.test(word)).pop() ?? words[0] ?? '';
  const { name, dir } = posix.parse(file);
  return [name, posix.basename(dir)].map(shortened).filter((each) => /[^.]/.test(each));
}

/** @param {string} text */
function shortened(text) {
  return [...plainText(text).replaceAll(',', ' ')].slice(0, LONGEST_NAME).join('').trim();
}

/**
 * @param {string} stem
 * @param {string[]} taken
 */
function numbered(stem, taken) {
  for (let number = 1; ; number++) {
    const name = `${[...stem].slice(0, LONGEST_NAME - 3).join('').trim()} ${number}`;
    if (!taken.includes(name)) return name;
  }
}
