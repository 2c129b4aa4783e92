// A bot's moves as short text: R3DL2 is three steps right, one down and two left.

/** @import { Move } from 'console-snake' */

/** @type {Record<string, Move>} */
const BY_LETTER = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** @param {Move[]} moves */
export function packMoves(moves) {
  return moves.map((move) => move[0].toUpperCase()).join('')
    .replace(/(.)\1+/g, (run, letter) => letter + run.length);
}

/**
 * @param {string} text
 * @returns {Move[]}
 */
export function unpackMoves(text) {
  return [...text.matchAll(/(\D)(\d*)/g)]
    .flatMap(([, letter, count]) => Array(Number(count || 1)).fill(BY_LETTER[letter]));
}
