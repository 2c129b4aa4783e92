// The bots in a folder: each program in it, and each subfolder with a program named `bot`.

import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { plainText } from '../text.js';
import { UsageError } from '../usage.js';

/** @import { Unnamed } from './names.js' */

const IS_WINDOWS = process.platform === 'win32';
const PYTHON = [IS_WINDOWS ? 'python' : 'python3', '-X', 'utf8'];
const NODE = [process.execPath];

/** @type {Record<string, string[] | undefined>} */
const INTERPRETERS = { '.py': PYTHON, '.js': NODE, '.mjs': NODE, '.cjs': NODE };

/**
 * Names on standard error whatever it leaves out, so that no student is missed in silence.
 * @param {string} folder
 * @returns {Unnamed[]}
 */
export function botsIn(folder) {
  if (!isFolder(folder)) {
    const rule = 'A command goes after --bot, in quotes if it has spaces';
    throw new UsageError(`"${plainText(folder)}" is no folder. ${rule}`);
  }
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const bot = isFolder(path) ? botInSubfolder(path) : botOf(path, parse(name).name);
    if (bot) return [bot];
    const lack = isFolder(path) ? 'it has no program named bot' : 'it is no program';
    console.error(`warning: ${plainText(path)} is left out: ${lack}`);
    return [];
  });
}

/** @param {string} folder */
function botInSubfolder(folder) {
  const bots = namesIn(folder).filter((name) => parse(name).name.toLowerCase() === 'bot')
    .flatMap((name) => botOf(join(folder, name), parse(folder).base) ?? []);
  if (bots.length > 1) {
    const paths = plainText(bots.map(({ source }) => source).join(' and '));
    throw new UsageError(`${paths} could each be the bot. Leave only one`);
  }
  return bots.at(0);
}

/**
 * The bot for a file, if that is a program. It runs in its own folder, so that it finds any files
 * that it reads.
 * @param {string} path
 * @param {string} title What to name it after.
 * @returns {Unnamed | undefined}
 */
function botOf(path, title) {
  const { dir, base, ext } = parse(resolve(path));
  const interpreter = INTERPRETERS[ext.toLowerCase()];
  if (!interpreter && !isExecutable(path)) return undefined;
  const [file, ...args] = [...interpreter ?? [], join(dir, base)];
  return { kind: 'program', source: path, title, command: { file, args, folder: dir } };
}

/**
 * On a memory stick every file is marked as executable, so the mark alone is not enough.
 * @param {string} path
 */
function isExecutable(path) {
  const [stats, { ext }] = [statSync(path, { throwIfNoEntry: false }), parse(path)];
  if (IS_WINDOWS) return ext.toLowerCase() === '.exe';
  if (!stats?.isFile() || !(stats.mode & 0o111)) return false;
  return ['', '.out'].includes(ext) || readFileSync(path).subarray(0, 2).toString() === '#!';
}

/**
 * In the same order on every system, and without what a system or a tool has put there.
 * @param {string} folder
 */
function namesIn(folder) {
  return readdirSync(folder).filter((name) => !/^(\.|__(MACOSX|pycache__)$)/.test(name)).sort();
}

/** @param {string} path */
function isFolder(path) {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
