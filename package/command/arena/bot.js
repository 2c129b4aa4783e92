// A seat's program: asks it for moves, and names what is wrong when none comes.

import { Program } from './program.js';

/** @typedef {import('console-snake').Move | null} Move Null goes straight on. */

/**
 * Why a bot loses a game in which it has not run into anything.
 * @typedef {object} Fault
 * @property {'slow' | 'silent' | 'crashed' | 'rubbish' | 'circling'} cause
 * @property {string} detail
 */

/** @typedef {{ move: Move, fault?: Fault }} Answer */

/** @type {Move[]} */
const MOVES = ['up', 'right', 'down', 'left', null];

/** Extra time for a program's first move, in which it starts. */
const START_MS = 4000;

export class Bot {
  #command;
  #timeoutMs;
  /** @type {Program | undefined} */
  #program;

  /**
   * @param {string} command
   * @param {number} timeoutMs
   */
  constructor(command, timeoutMs) {
    this.#command = command;
    this.#timeoutMs = timeoutMs;
  }

  /**
   * After a fault the program is killed, so that no late answer is taken for a later move.
   * The next question starts it again.
   * @param {object} state
   */
  async ask(state) {
    const isStarting = !this.#program;
    this.#program ??= new Program(this.#command);
    const limit = this.#timeoutMs + (isStarting ? START_MS : 0);
    const late = isStarting
      ? fault('silent', `no answer in ${limit} ms. Does it end each line, and flush its output?`)
      : fault('slow', `no answer in ${limit} ms`);

    let timer;
    /** @type {Promise<Answer>} */
    const timeout = new Promise((resolve) => (timer = setTimeout(resolve, limit, late)));
    const answer = await Promise.race([answerOf(this.#program, state), timeout]);
    clearTimeout(timer);
    if (answer.fault) this.kill();
    return answer;
  }

  /** Lets the program finish, and kills what is left of it. */
  async dismiss() {
    await this.#program?.finish();
    this.kill();
  }

  kill() {
    this.#program?.kill();
    this.#program = undefined;
  }
}

/**
 * @param {Program} program
 * @param {object} state
 * @returns {Promise<Answer>}
 */
async function answerOf(program, state) {
  const line = await program.ask(JSON.stringify(state));
  if (line === null) return fault('crashed', `it ended with ${await program.ending()}`);
  // A bot that reads JSON may well write JSON.
  const word = line.trim().toLowerCase().replace(/^"(.*)"$/, '$1');
  const move = MOVES.find((each) => String(each) === word);
  if (move !== undefined) return { move };
  return fault('rubbish', `${JSON.stringify(line.slice(0, 60))} is not up, right, down or left`);
}

/**
 * @param {Fault['cause']} cause
 * @param {string} detail
 * @returns {Answer}
 */
function fault(cause, detail) {
  return { move: null, fault: { cause, detail } };
}
