// Shares a league's meetings out among threads.

import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { meetings } from './schedule.js';

/** @import { PlayedGame } from '../page/games.js' */
/** @import { Attendance, News, Task } from './job.js' */
/** @import { Meeting } from './schedule.js' */
/** @import { Settings } from './settings.js' */

export class Jobs {
  #settings;
  #onGame;
  #queue;
  /** @type {Set<Worker>} */
  #threads = new Set();
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Attendance[]} */
  #attendance;

  /**
   * @param {Settings} settings
   * @param {(game: PlayedGame, traces: import('./trace.js').Trace[]) => void} onGame
   */
  constructor(settings, onGame) {
    this.#settings = settings;
    this.#onGame = onGame;
    this.#queue = new PQueue({ concurrency: settings.jobs });
    this.#attendance = settings.entrants.map(() => 'unknown');
  }

  /**
   * A program's later meetings wait for its first, which shows whether it answers at all. A server
   * cannot be restarted, so its meetings run one after another, always in the same order.
   */
  async playAll() {
    const { entrants, seeds } = this.#settings;
    /** By a program's number or a server's origin. @type {Map<number | string, Promise<void>>} */
    const awaited = new Map();
    const keys = entrants
      .map(({ kind, source }, bot) => (kind === 'server' ? new URL(source).origin : bot));
    await Promise.all(Array.from(meetings(entrants.length, seeds), (meeting, nth) => {
      const played = Promise.all(meeting.bots.map((bot) => awaited.get(keys[bot])))
        .then(() => this.#queue.add(() => this.#play(meeting), { priority: -nth }));
      for (const bot of meeting.bots) {
        if (entrants[bot].kind === 'server' || !awaited.has(bot)) awaited.set(keys[bot], played);
      }
      return played;
    }));
  }

  /** Drops the games that are going on. Resolves once every program has been killed. */
  async stop() {
    this.#queue.pause();
    for (const thread of this.#threads) thread.postMessage('stop');
    await Promise.all(Array.from(this.#threads, (thread) => once(thread, 'exit')));
  }

  /** @param {Meeting} meeting */
  async #play({ bots, seeds }) {
    const { entrants, options, timeoutMs } = this.#settings;
    const thread = this.#idle.pop() ?? this.#startThread();
    const sides = bots
      .map((bot) => ({ bot, entrant: entrants[bot], attendance: this.#attendance[bot] }));
    thread.postMessage(/** @satisfies {Task} */ ({ sides, seeds, options, timeoutMs }));
    for await (const [news] of /** @type {AsyncIterable<News[]>} */ (on(thread, 'message'))) {
      if ('attendance' in news) {
        bots.forEach((bot, side) => (this.#attendance[bot] = news.attendance[side]));
        break;
      }
      this.#onGame(news.game, news.traces);
    }
    this.#idle.push(thread);
  }

  #startThread() {
    const thread = new Worker(new URL('job.js', import.meta.url));
    this.#threads.add(thread.on('exit', () => this.#threads.delete(thread)));
    return thread;
  }
}
