// What all kinds of bot have in common.

/** @import { Move, State } from 'console-snake' */

/**
 * Why a bot loses a game in which it has not run into anything.
 * @typedef {object} Fault
 * @property {'slow' | 'silent' | 'crashed' | 'rubbish' | 'extra' | 'circling'} cause
 * @property {string} detail
 */

/**
 * @typedef {object} Answer
 * @property {Move | null} [move] Without one, the snake goes straight on.
 * @property {Fault} [fault]
 */

/**
 * @typedef {object} Bot
 * @property {(state: State, seat: number) => Promise<Answer>} ask Asks for one move.
 * @property {() => Promise<Answer>} endGame A fault may come to light only now.
 * @property {() => Promise<void>} dismiss It plays no more.
 */

/** @type {Move[]} */
export const MOVES = ['up', 'right', 'down', 'left'];

/** The extra time in which a bot starts. */
export const START_MS = 4000;

/**
 * The beginning of what a bot has said, for a fault's detail.
 * @param {string} text
 */
export function quote(text) {
  return JSON.stringify(text.slice(0, 60));
}
