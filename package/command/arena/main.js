// `console-snake arena`: has bots play fixed seeds, and tells how they did.

import { botFor } from '../bots/entrants.js';
import { writeResults } from '../results.js';
import { interruption } from '../signals.js';
import { optionsFor, playAutopilot, playBots } from './game.js';
import { StepLog } from './log.js';
import { Report } from './report.js';
import { readSettings } from './settings.js';

/** @import { Note, PlayedGame } from '../page/games.js' */
/** @import { Settings } from './settings.js' */

/** The most characters of the bots' logs on the results page. Later ones are left out. */
const MOST_LOGGED = 20_000_000;

/** @param {string[]} args */
export async function arena(args) {
  const settings = readSettings(args);
  const report = new Report(settings);
  /** @type {PlayedGame[]} */
  const games = [];
  const stop = new AbortController();
  const playing = playAll(settings, report, games, stop.signal);
  const exitCode = await Promise.race([playing, interruption()]);
  stop.abort();

  const { folder, options, timeoutMs, names, seeds } = settings;
  const results = { options, timeoutMs, names, games, planned: seeds.length };
  const page = folder && writeResults(folder, results);
  if (!settings.json) report.finish(page);
  if (exitCode === 0) return;
  // A slow reader still gets every game that was finished, unless a second signal comes.
  await Promise.race([new Promise((resolve) => process.stdout.write('', resolve)), interruption()]);
  // A game may still be going on. This ends it, and its programs.
  process.exit(exitCode);
}

/**
 * @param {Settings} settings
 * @param {Report} report
 * @param {PlayedGame[]} games Gets each game as it ends, if there is to be a results page.
 * @param {AbortSignal} signal Once it aborts, no further game is recorded.
 */
async function playAll(settings, report, games, signal) {
  const { entrants, names, timeoutMs, folder, logFile } = settings;
  const log = logFile === undefined ? undefined : new StepLog(logFile);
  const bots = entrants.map((entrant) => botFor(entrant, { timeoutMs, showsLog: true }));
  const givenNames = entrants.filter(({ isNamed }) => isNamed).map(({ name }) => name);
  let roomForNotes = folder ? MOST_LOGGED : 0;

  for (const seed of settings.seeds) {
    const options = optionsFor(settings.options, seed, givenNames);
    /** @type {Note[]} */
    const notes = [];
    const { result, moves } = await playBots(options, {
      bots,
      names,
      onAnswer(step, seat, answer) {
        log?.add({ seed, step, seat, name: names[seat] }, answer);
        const text = answer.logged || answer.shout;
        if (text && (roomForNotes -= text.length) > 0) notes.push({ step, seat, text });
      },
    });
    if (signal.aborted) break;
    if (folder) games.push({ seed, bots: [...names.keys()], ...result, moves, notes });
    if (settings.json) console.log(JSON.stringify({ seed, ...result }));
    else report.addGame(seed, result);
    if (settings.hasAutopilot) report.addAutopilot(seed, await playAutopilot(options));
  }
  await Promise.all(bots.map((bot) => bot.dismiss()));
  return 0;
}
