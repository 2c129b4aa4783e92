// `console-snake arena`: has programs play fixed seeds, and tells how they did.

import { constants } from 'node:os';
import { ProgramBot } from '../bots/program-bot.js';
import { playAutopilot, playBots } from './game.js';
import { progress, table, worstGames } from './report.js';
import { readSettings } from './settings.js';
import { Tally } from './tally.js';

/** @import { Bot } from '../bots/bot.js' */
/** @import { Settings } from './settings.js' */

/** @param {string[]} args */
export async function arena(args) {
  const settings = readSettings(args);
  const bots = settings.commands
    .map((command) => new ProgramBot(command, { timeoutMs: settings.timeoutMs, showsLog: true }));
  exitOnSignals();
  await (settings.json ? printJson(settings, bots) : printTable(settings, bots));
  await Promise.all(bots.map((bot) => bot.dismiss()));
}

/**
 * @param {Settings} settings
 * @param {Bot[]} bots
 */
async function printJson({ games, options }, bots) {
  for (let seed = 1; seed <= games; seed++) {
    console.log(JSON.stringify({ seed, ...await playBots(`${options}&seed=${seed}`, bots) }));
  }
}

/**
 * @param {Settings} settings
 * @param {Bot[]} bots
 */
async function printTable({ games, options, commands }, bots) {
  /** @type {Tally[]} */
  const seats = [];
  const autopilot = new Tally('(autopilot)', 0);
  for (let seed = 1; seed <= games; seed++) {
    const result = await playBots(`${options}&seed=${seed}`, bots);
    console.error(progress(seed, games, result));
    for (const seat of result.snakes.keys()) {
      seats[seat] ??= new Tally(`${seat}: ${commands[seat] ?? '(rival)'}`, seat);
      seats[seat].add(seed, result);
    }
    autopilot.add(seed, await playAutopilot(`${options}&seed=${seed}`));
  }
  console.log(`\n${table([...seats, autopilot])}\n\n${worstGames(seats.slice(0, bots.length))}`);
}

/** Bots are in process groups of their own, which no Ctrl+C reaches. An exit ends them. */
function exitOnSignals() {
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // Whoever read the results has had enough, as `head` has after its lines.
  process.stdout.on('error', () => process.exit(1));
}
