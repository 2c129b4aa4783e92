// What all kinds of bot have in common.

import { plainText } from '../text.js';

/** @import { Cell, Move, State } from 'console-snake' */

/**
 * @typedef {'slow' | 'silent' | 'crashed' | 'unreachable' | 'rubbish' | 'extra' | 'circling'} Cause
 */

/**
 * Why a bot loses a game in which it has not run into anything.
 * @typedef {object} Fault
 * @property {Cause} cause
 * @property {string} detail
 */

/**
 * What came of asking a bot.
 * @typedef {object} Answer
 * @property {Move | null} [move] Without one, the snake goes straight on.
 * @property {Fault} [fault]
 * @property {object} [sent] What the bot was sent.
 * @property {string | null} [text] What it answered, word for word.
 * @property {number} [ms] How long it took.
 * @property {string} [logged] What a program wrote to standard error meanwhile.
 * @property {string} [shout] What a server has to say to the others.
 * @property {{ color: string, head: string, tail: string }} [look] How a server wants to look.
 */

/**
 * A game, as far as it has come.
 * @typedef {object} Game
 * @property {string} id No other game has it.
 * @property {State} state
 * @property {Seat[]} seats
 * @property {number[]} [winners] Once it is over: the seat that has won, or none.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Cell[]} body As it was last seen on the field.
 * @property {number} lastMeal The step in which it last ate, or 0.
 * @property {Answer} answer The latest.
 */

/**
 * @typedef {object} Bot
 * @property {(game: Game, seat: number) => Promise<Answer>} ask Asks for one move.
 * @property {(game: Game, seat: number) => Promise<Answer>} endGame Can still report a fault.
 * @property {() => Promise<void>} dismiss Ends the program, or closes the server's connections.
 */

/** @type {Move[]} */
export const MOVES = ['up', 'right', 'down', 'left'];

/** The extra time that a bot gets for starting up. */
export const START_MS = 4000;

/**
 * The beginning of what a bot has said, for a fault's detail.
 * @param {string} text
 */
export function quote(text) {
  return plainText(JSON.stringify(text.slice(0, 60)));
}
