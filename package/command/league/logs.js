// `--logs`: a file for each bot, which its author can be handed.

import * as fs from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { phrase } from '../page/games.js';
import { plainLines } from '../text.js';
import { UsageError, readingInput } from '../usage.js';

/** @import { PlayedGame } from '../page/games.js' */
/** @import { Trace } from './trace.js' */

/** Every log begins with this, which tells it from files that must not be overwritten. */
const BEGINNING = 'Snake league: the games of ';
const FILE_NAME = /^\d\d-.*\.txt$/;

/**
 * @param {string} folder
 * @param {string} resultsFolder
 */
export function checkLogFolder(folder, resultsFolder) {
  if (!folder.trim()) throw new UsageError('--logs takes a folder, such as logs');
  const way = relative(resultsFolder, folder);
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) {
    throw new UsageError('--logs takes a folder outside --out, since the results get published');
  }
}

export class Logs {
  #names;
  #files;

  /**
   * Replaces the logs of an earlier league, but no other file.
   * @param {string} folder
   * @param {string[]} names
   */
  constructor(folder, names) {
    this.#names = names;
    this.#files = names.map((name, bot) => join(folder, fileName(name, bot)));
    readingInput(() => {
      fs.mkdirSync(folder, { recursive: true });
      const taken = this.#files.find((file) => fs.existsSync(file) && !isLog(file));
      if (taken) throw new Error(`--logs would overwrite ${taken}, which is no log`);
      const earlier = fs.readdirSync(folder).filter((name) => FILE_NAME.test(name));
      for (const file of earlier.map((name) => join(folder, name)).filter(isLog)) fs.rmSync(file);
      this.#files.forEach((file, bot) => fs.writeFileSync(file, `${BEGINNING}${names[bot]}\n`));
    });
  }

  /**
   * @param {PlayedGame} game
   * @param {Trace[]} traces One for each seat.
   */
  add({ seed, bots, snakes }, traces) {
    bots.forEach((bot, seat) => {
      const { outcome, steps, detail } = snakes[seat];
      const { answers, totalMs, slowest, logged, lastSent } = traces[seat];
      const lines = [
        `Seed ${seed}, seat ${seat}, against ${this.#names[bots[1 - seat]]}`,
        `It ${phrase(outcome)} at step ${steps}${detail ? `: ${detail}` : ''}.`,
        answers > 0 && `It was asked ${answers} times, and took ${(totalMs / answers).toFixed(1)}`
        + ` ms on average. The longest was ${slowest.ms.toFixed(1)} ms, at step ${slowest.step}.`,
        detail && lastSent && `It was last sent: ${JSON.stringify(lastSent)}`,
        logged.trimEnd(),
      ];
      fs.appendFileSync(this.#files[bot], plainLines(`\n${lines.filter(Boolean).join('\n')}\n`));
    });
  }
}

/**
 * The number avoids names that a file system reserves, or treats as the same.
 * @param {string} name
 * @param {number} bot
 */
function fileName(name, bot) {
  return `${String(bot + 1).padStart(2, '0')}-${name.replace(/[<>:"/\\|?*]/g, '_')}.txt`;
}

/** @param {string} file */
function isLog(file) {
  return fs.statSync(file).isFile()
    && fs.readFileSync(file).subarray(0, BEGINNING.length).toString() === BEGINNING;
}
