export { Simulation, level_code, verify } from './build/snake.js';
export type { Cell, Move, Outcome, Snake, State } from './build/snake.js';
