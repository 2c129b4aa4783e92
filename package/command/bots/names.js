// What the bots are called: the names that were given, and names made from files and folders.

import { Simulation } from 'console-snake';
import { plainText } from '../text.js';
import { UsageError } from '../usage.js';

/** @import { Entrant } from './entrants.js' */
/** @typedef {Omit<Entrant, 'name' | 'isNamed'>} Unnamed */

const LONGEST_NAME = 16;

/**
 * How many folders above a bot's file may name it. Higher ones describe the computer, not the bot.
 */
const MOST_FOLDERS = 3;

/** Names of files and folders that are too common to identify a bot. */
const COMMON_NAME = /^(bot|snake|main|index|app|run|src|bin|build|dist|target|release|debug)$/i;

const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"';&|])+/g;
/** Only these escapes are undone. Any other backslash separates folders on Windows. */
const QUOTED = /"([^"]*)"|'([^']*)'|\\([ '"()&])/g;

/**
 * The name as the game stores it, without line breaks or controls of the text's direction.
 * @param {string} given
 */
export function readName(given) {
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
 * A name for each bot, all different. The first bots have `given` ones.
 * @param {Unnamed[]} bots
 * @param {string[]} given
 */
export function nameAll(bots, given) {
  const parts = bots.map(partsOf);
  const ideas = parts.map((own) => own.map((part) => shortened(distinctEnd(part, parts.flat()))));
  const names = [...given];
  for (const own of ideas.slice(given.length)) {
    const others = [...ideas.filter((each) => each !== own).flat(), ...names];
    const unshared = own.filter((name) => !others.includes(name));
    const name = unshared.find((each) => !COMMON_NAME.test(each)) ?? unshared[0];
    names.push(name ?? numbered(own[0] ?? 'bot', names));
  }
  return names;
}

/**
 * What could name a bot, the best first: its host, or else its file and the folders around that.
 * Results get published, so a name takes nothing else from the source, which may hold a password.
 * @param {Unnamed} bot
 */
function partsOf({ kind, source, title }) {
  if (title !== undefined) return [title.normalize()].filter(shortened);
  if (kind === 'server') return [new URL(source).host];
  const words = (source.match(SHELL_WORD) ?? [])
    .filter((word) => !word.includes('='))
    .map((word) => word.replace(QUOTED, '$1$2$3'));
  const folder = words[0] === 'cd' ? words.splice(0, 2)[1] : '';
  const file = words.filter((word) => /^[^:]*\.[a-z]{1,4}$/i.test(word)).pop() ?? words[0] ?? '';
  return `${folder}/${file.replace(/\.[a-z]{1,4}$/i, '')}`.split(/[/\\]/)
    .filter((part) => /[^.]/.test(shortened(part)))
    .reverse()
    .slice(0, 1 + MOST_FOLDERS);
}

/**
 * Drops the first words of `part` that it shares with similar parts. Handed-in files often begin
 * alike and end in the student's name, which shortening would cut off.
 * @param {string} part
 * @param {string[]} all
 */
function distinctEnd(part, all) {
  const alike = all.filter((other) => other !== part && shortened(other) === shortened(part));
  if (alike.length === 0) return part;
  const words = part.split(/(?<=[\s_-])/);
  /** @param {number} count */
  const areShared = (count) => alike.every((it) => it.startsWith(words.slice(0, count).join('')));
  return words.slice(words.findIndex((_, nth) => !areShared(nth + 1))).join('');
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
