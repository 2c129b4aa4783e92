// The bots that a command line gives: programs and servers, each with its name.

import { UsageError, readingInput } from '../usage.js';
import { botsIn } from './folder.js';
import { nameAll, readName } from './names.js';
import { ProgramBot } from './program-bot.js';
import { ServerBot } from './server-bot.js';

/**
 * @typedef {object} Entrant
 * @property {'program' | 'server'} kind
 * @property {string} source A program's command or file, or a server's address.
 * @property {import('./process-tree.js').Command} [command] How to run a file from a folder.
 * @property {string} [title] The name of that file, or of its subfolder.
 * @property {string} name
 * @property {boolean} isNamed Whether the name was given, and not made up from the source.
 */

/** @typedef {{ kind: string, name?: string, value?: string }} Token As `parseArgs` gives it. */

/**
 * @param {Entrant} entrant
 * @param {{ timeoutMs: number, showsLog: boolean }} settings
 * @returns {import('./bot.js').Bot}
 */
export function botFor({ kind, source, command = source }, settings) {
  return kind === 'server' ? new ServerBot(source, settings) : new ProgramBot(command, settings);
}

/**
 * @param {Token[]} tokens
 * @param {string[]} givenNames
 * @param {string} [folder] Its bots come after the others.
 * @returns {Entrant[]}
 */
export function readEntrants(tokens, givenNames, folder) {
  const bots = tokens.filter(isBot)
    .map(({ name, value = '' }) => (name === 'url' ? readServer(value) : readProgram(value)));
  const names = givenNames.map(readName);
  if (names.length > bots.length) {
    throw new UsageError(`there are more names (${names.length}) than bots (${bots.length})`);
  }
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new UsageError(`two bots are named "${twice}"`);
  if (names.length < bots.length) checkPlaces(tokens);

  const all = [...bots, ...folder === undefined ? [] : readingInput(() => botsIn(folder))];
  return nameAll(all, names)
    .map((name, nth) => ({ ...all[nth], name, isNamed: nth < names.length }));
}

/** @param {Token} token */
function isBot({ name }) {
  return name === 'bot' || name === 'url';
}

/**
 * Names go to the first bots, in order. If some bots have none, a name that comes after its bot
 * could be meant for another, so it is refused.
 * @param {Token[]} tokens
 */
function checkPlaces(tokens) {
  tokens.filter(({ name }) => name === 'name').forEach((token, nth) => {
    if (tokens.slice(0, tokens.indexOf(token)).filter(isBot).length <= nth) return;
    const rule = 'Name every bot, or put those with a name first, each after its --name';
    throw new UsageError(`--name ${token.value} is ambiguous. ${rule}`);
  });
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
  if (/\/(start|move|end)\/?$/.test(new URL(address).pathname)) {
    throw new UsageError('--url takes the address of the server, without /start, /move or /end');
  }
  return { kind: /** @type {const} */ ('server'), source: address.trim() };
}
