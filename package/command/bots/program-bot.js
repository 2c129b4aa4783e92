// A bot that is a program: asks it for moves, and names what is wrong when none comes.

import { setImmediate, setTimeout } from 'node:timers/promises';
import { MOVES, START_MS, quote } from './bot.js';
import { within } from './deadline.js';
import { Program } from './program.js';

/** @import { Answer, Bot, Fault, Game } from './bot.js' */

/** The least time for which a program is listened to after a game. */
const LISTENING_MS = 5;

/** @implements {Bot} */
export class ProgramBot {
  #command;
  #settings;
  /** @type {Program | undefined} */
  #program;
  #slowestMs = 0;

  /**
   * @param {import('./process-tree.js').Command} command
   * @param {{ timeoutMs: number, showsLog: boolean }} settings
   */
  constructor(command, settings) {
    this.#command = command;
    this.#settings = settings;
  }

  /**
   * @param {Game} game
   * @param {number} seat
   */
  async ask({ state }, seat) {
    // What a program did between two games does not count against the second.
    if (state.steps === 0 && (this.#program?.ending || this.#program?.unread)) this.#kill();
    const isStarting = !this.#program;
    const program = this.#program ??= new Program(this.#command, this.#settings);
    if (program.unread) return this.#conclude(program, { fault: unasked(program.unread) });

    const limit = this.#settings.timeoutMs + (isStarting ? START_MS : 0);
    const { body, score, outcome } = state.snakes[seat];
    // With the seed, a bot could work out where the next foods will land.
    const sent = { ...state, body, score, outcome, seed: undefined, you: seat };
    const asked = performance.now();
    program.writeLine(JSON.stringify(sent));
    const text = await within(limit, program.readLine());
    const ms = performance.now() - asked;
    if (!isStarting) this.#slowestMs = Math.max(this.#slowestMs, ms);
    // The program's log comes through another pipe. Wait for the event loop to read that too.
    await setImmediate();

    const verdict = text === undefined ? { fault: late(limit, isStarting) } : judge(text, program);
    return this.#conclude(program, { sent, text, ms, ...verdict });
  }

  /**
   * Listens for one answer too many. Answers carry no step number, so after an extra line each
   * passes for the next step's. The surplus shows only when the last one arrives, after the game.
   */
  async endGame() {
    const program = this.#program;
    const listeningMs = Math.min(LISTENING_MS + 2 * this.#slowestMs, this.#settings.timeoutMs);
    this.#slowestMs = 0;
    if (!program) return {};
    await setTimeout(listeningMs);
    await setImmediate();
    return this.#conclude(program, program.unread ? { fault: unasked(program.unread) } : {});
  }

  /** Lets the program finish, and kills what is left of it. */
  async dismiss() {
    await this.#program?.finish();
    this.#kill();
  }

  /**
   * After a fault the program is killed, so that no late answer is taken for a later move.
   * The next question starts it again.
   * @param {Program} program
   * @param {Answer} answer
   */
  #conclude(program, answer) {
    const logged = program.takeLog();
    if (answer.fault) this.#kill();
    return { ...answer, logged };
  }

  #kill() {
    this.#program?.kill();
    this.#program = undefined;
  }
}

/**
 * @param {string | null} line
 * @param {Program} program
 * @returns {Answer}
 */
function judge(line, { ending, unread }) {
  if (line === null) return { fault: { cause: 'crashed', detail: String(ending) } };
  const move = moveIn(line);
  if (move === undefined) return { fault: rubbish(line) };
  return unread ? { fault: unasked(unread) } : { move };
}

/** @param {string} line */
function moveIn(line) {
  // A bot that reads JSON may well write JSON.
  const word = line.trim().toLowerCase().replace(/^"(.*)"$/, '$1');
  return [...MOVES, null].find((move) => String(move) === word);
}

/**
 * @param {number} limit
 * @param {boolean} isStarting
 * @returns {Fault}
 */
function late(limit, isStarting) {
  const detail = `no answer in ${limit} ms`;
  if (!isStarting) return { cause: 'slow', detail };
  return { cause: 'silent', detail: `${detail}. Does it end each line, and flush its output?` };
}

/**
 * @param {string} line
 * @returns {Fault}
 */
function rubbish(line) {
  return { cause: 'rubbish', detail: `${quote(line)} is not up, right, down or left` };
}

/**
 * @param {string} text What a program has printed beyond its answers.
 * @returns {Fault}
 */
function unasked(text) {
  const [line] = text.split('\n', 1);
  if (moveIn(line) === undefined) return rubbish(line);
  return { cause: 'extra', detail: 'it answered twice, with more moves than it was asked for' };
}
