// A thread that referees one meeting after another.

import { parentPort } from 'node:worker_threads';
import { optionsFor, playBots } from '../arena/game.js';
import { botFor } from '../bots/entrants.js';
import { addAnswer, newTrace } from './trace.js';

/** @import { Bot } from '../bots/bot.js' */
/** @import { Entrant } from '../bots/entrants.js' */
/** @import { PlayedGame } from '../page/games.js' */
/** @import { Trace } from './trace.js' */

/**
 * Waiting for a bot that never answers would hold up the whole league. So a bot that is silent in
 * several games in a row becomes `absent`, and loses its games without being asked. A program is
 * `present` for good once it has answered, since it is restarted after any fault. A server never
 * is, since it may hang at any time and come back.
 * @typedef {'unknown' | 'present' | 'absent'} Attendance
 */

/**
 * @typedef {object} Task
 * @property {{ bot: number, entrant: Entrant, attendance: Attendance }[]} sides
 * @property {number[]} seeds
 * @property {string} options
 * @property {number} timeoutMs
 */

/**
 * A thread's message at the end of a game, or at the end of a meeting. Each list has an item for
 * each seat or side.
 * @typedef {{ game: PlayedGame, traces: Trace[] } | { attendance: Attendance[] }} News
 */

const SILENCES_ALLOWED = 4;

/** @type {Bot} */
const ABSENTEE = {
  ask: async () => ({
    fault: { cause: 'silent', detail: 'it was silent in the games before, so was not asked' },
  }),
  endGame: async () => ({}),
  dismiss: async () => {},
};

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
// In a thread, an exit ends that thread alone, and the programs that it has started.
port.on('message', (task) => (task === 'stop' ? process.exit() : playMeeting(task)));

/**
 * Programs start afresh for each meeting, so what they remember cannot depend on the other jobs.
 * @param {Task} task
 */
async function playMeeting({ sides, seeds, options, timeoutMs }) {
  const allowed = Math.min(SILENCES_ALLOWED, 2 * seeds.length);
  const players = sides.map((side) =>
    ({ ...side, silences: 0, own: botFor(side.entrant, { timeoutMs, showsLog: false }) }));
  for (const player of players.filter(({ entrant }) => entrant.kind === 'server')) {
    // An absent server gets one try in each meeting.
    if (player.attendance === 'absent') player.silences = allowed - 1;
    player.attendance = 'unknown';
  }
  const lineups = seeds.flatMap((seed) =>
    [players, [...players].reverse()].map((seated) => ({ seed, seated })));

  for (const { seed, seated } of lineups) {
    const names = seated.map(({ entrant }) => entrant.name);
    const traces = seated.map(newTrace);
    const { result, moves } = await playBots(optionsFor(options, seed, names), {
      bots: seated.map(({ own, attendance }) => (attendance === 'absent' ? ABSENTEE : own)),
      names,
      // This way a job needs only one core, and a bot has all of it while it thinks.
      oneAtATime: true,
      onAnswer: (step, seat, answer) => addAnswer(traces[seat], step, answer),
    });
    tell({ game: { seed, bots: seated.map(({ bot }) => bot), ...result, moves }, traces });

    for (const [seat, player] of seated.entries()) {
      if (player.attendance !== 'unknown') continue;
      player.silences = result.snakes[seat].outcome === 'silent' ? player.silences + 1 : 0;
      const staysPresent = player.silences === 0 && player.entrant.kind === 'program';
      if (player.silences === allowed) player.attendance = 'absent';
      else if (staysPresent) player.attendance = 'present';
    }
  }
  await Promise.all(players.map(({ own }) => own.dismiss()));
  tell({ attendance: players.map(({ attendance }) => attendance) });
}

/** @param {News} news */
function tell(news) {
  port.postMessage(news);
}
