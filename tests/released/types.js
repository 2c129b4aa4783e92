// A program written against the types of release 1.0. It is never run: tsc checks it against
// www/pkg/snake.d.ts. The types may gain exports, fields of State and values of `outcome`.

import init, * as snake from '../../www/pkg/snake.js';

/**
 * @type {{
 *   tick: () => void,
 *   key: (code: string) => boolean,
 *   interval_ms: () => number,
 *   start: (options?: string) => void,
 *   state: () => snake.State,
 *   screen_text: () => string,
 *   replay: () => string,
 *   verify: (code: string) => snake.State,
 * }}
 */
export const functions = snake;

/**
 * @typedef {object} ReleasedFields
 * @property {'menu' | 'ready' | 'playing' | 'paused' | 'over'} phase
 * @property {'classic' | 'star' | 'record' | 'block' | 'plain'} edition
 * @property {number} width
 * @property {number} height
 * @property {number} steps
 * @property {number} score
 * @property {number} best
 * @property {number} food_value
 * @property {number} interval_ms
 * @property {[number, number][]} body
 * @property {[number, number][]} foods
 * @property {[number, number][]} obstacles
 */

// A type is unchanged if it can stand in for the released one, and that one for it.

/** @type {(state: snake.State) => ReleasedFields} */
export const readFields = (state) => state;

/** @type {(fields: ReleasedFields) => Pick<snake.State, keyof ReleasedFields>} */
export const writeFields = (fields) => fields;

/** @type {(cell: snake.Cell) => [number, number]} */
export const readCell = (cell) => cell;

/** @type {snake.Cell} */
export const cell = [3, 4];

/** @type {(state: snake.State) => string | null} */
export const readOutcome = (state) => state.outcome;

/** @type {snake.State['outcome'][]} */
export const outcomes = [null, 'wall', 'self', 'quit', 'won'];

// A type that had decayed to `any` would pass all of the above.

// @ts-expect-error A state has only the fields that it declares.
export const misspelt = snake.state().scor;
// @ts-expect-error The same goes for a verified one.
export const misspeltToo = snake.verify('').scor;
// @ts-expect-error A key's code is a string.
snake.key(37);

/** @type {(input: RequestInfo | URL | Response | BufferSource) => snake.InitInput} */
export const initInput = (input) => input;

/** @type {(input: BufferSource | WebAssembly.Module) => snake.SyncInitInput} */
export const syncInitInput = (input) => input;

/** @type {(input: snake.InitInput) => Promise<snake.InitOutput>[]} */
export const load = (input) => [
  init(),
  init(input),
  init({ module_or_path: input }),
  init({ module_or_path: Promise.resolve(input) }),
];

/** @type {(module: snake.SyncInitInput) => WebAssembly.Memory[]} */
export const loadAtOnce = (module) =>
  [snake.initSync(module).memory, snake.initSync({ module }).memory];
