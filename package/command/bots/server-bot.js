// A bot that is a Battlesnake server: asks it for moves, and names what is wrong when none comes.

import { USUAL_LOOK, requestBody } from './battlesnake.js';
import { MOVES, START_MS, quote } from './bot.js';
import { Server, isHangUp } from './server.js';

/** @import { Answer, Bot, Fault, Game } from './bot.js' */
/** @import { Reply } from './server.js' */

const LONGEST_SHOUT = 256;

/** @implements {Bot} */
export class ServerBot {
  #server;
  #timeoutMs;
  /** Known once the server has been greeted. @type {typeof USUAL_LOOK | undefined} */
  #look;
  #isInGame = false;

  /**
   * @param {string} address
   * @param {{ timeoutMs: number }} settings
   */
  constructor(address, { timeoutMs }) {
    this.#server = new Server(address);
    this.#timeoutMs = timeoutMs;
  }

  /**
   * @param {Game} game
   * @param {number} seat
   * @returns {Promise<Answer>}
   */
  async ask(game, seat) {
    const failure = this.#isInGame ? undefined : await this.#startGame(game, seat);
    if (failure) return { fault: failure };
    const sent = this.#bodyFor(game, seat);
    const asked = performance.now();
    const reply = await this.#call('move', sent);
    const heard = { sent, ms: performance.now() - asked, look: this.#look };
    if ('cause' in reply) return { ...heard, fault: reply };
    return { ...heard, text: reply.text, ...judge(reply) };
  }

  /**
   * Waiting for the reply lets a server that is still thinking catch up before its next game.
   * @param {Game} game
   * @param {number} seat
   */
  async endGame(game, seat) {
    if (this.#isInGame) await this.#call('end', this.#bodyFor(game, seat));
    this.#isInGame = false;
    return {};
  }

  async dismiss() {
    this.#server.close();
  }

  /**
   * Any reply will do here, as long as one comes.
   * @param {Game} game
   * @param {number} seat
   */
  async #startGame(game, seat) {
    if (!this.#look) {
      const greeting = await this.#call('');
      if ('cause' in greeting) return greeting;
      this.#look = lookIn(parse(greeting.text));
    }
    const reply = await this.#call('start', this.#bodyFor(game, seat));
    if ('cause' in reply) return reply;
    this.#isInGame = true;
    return undefined;
  }

  /**
   * @param {Game} game
   * @param {number} seat
   */
  #bodyFor(game, seat) {
    return requestBody(game, seat, { timeoutMs: this.#timeoutMs, look: this.#look ?? USUAL_LOOK });
  }

  /**
   * A fault's detail leaves the address out, since results get published.
   * @param {'' | 'start' | 'move' | 'end'} path
   * @param {object} [body]
   * @returns {Promise<Reply | Fault>}
   */
  async #call(path, body) {
    const isMove = path === 'move';
    const limit = this.#timeoutMs + (isMove ? 0 : START_MS);
    try {
      return await this.#server.call(path, body, limit)
        ?? { cause: isMove ? 'slow' : 'silent', detail: `no answer to /${path} in ${limit} ms` };
    } catch (error) {
      return connectionFault(/** @type {NodeJS.ErrnoException} */ (error), path);
    }
  }
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} path
 * @returns {Fault}
 */
function connectionFault({ code = 'no reason given' }, path) {
  if (isHangUp({ code })) return { cause: 'crashed', detail: `it hung up at /${path}` };
  if (code.startsWith('HPE_')) return rubbish(`its answer to /${path} is not HTTP`);
  const how = code === 'ECONNREFUSED' ? 'was refused. Is the server running?' : `failed (${code})`;
  return { cause: 'unreachable', detail: `the connection ${how}` };
}

/**
 * @param {Reply} reply
 * @returns {Answer}
 */
function judge({ status, text }) {
  if (status !== 200) return { fault: rubbish(`/move answered with status ${status}, not 200`) };
  const json = parse(text);
  if (json === undefined) return { fault: rubbish(`${quote(text)} is not JSON`) };
  const move = MOVES.find((each) => each === textIn(json, 'move'));
  if (!move) return { fault: rubbish(`${quote(text)} has no move: up, right, down or left`) };
  return { move, shout: textIn(json, 'shout')?.slice(0, LONGEST_SHOUT) ?? '' };
}

/**
 * Battlesnake's own engine takes a field's name in any letter case.
 * @param {unknown} json
 * @param {string} field
 */
function textIn(json, field) {
  const [, value] = Object.entries(json ?? {}).find(([it]) => it.toLowerCase() === field) ?? [];
  return typeof value === 'string' ? value : undefined;
}

/** @param {unknown} details */
function lookIn(details) {
  /** @param {keyof typeof USUAL_LOOK} part */
  const chosen = (part) => textIn(details, part) ?? USUAL_LOOK[part];
  return { color: chosen('color'), head: chosen('head'), tail: chosen('tail') };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/**
 * @param {string} detail
 * @returns {Fault}
 */
function rubbish(detail) {
  return { cause: 'rubbish', detail };
}
