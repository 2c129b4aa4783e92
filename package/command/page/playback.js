// Plays a game again from its moves, to any step.

import { Simulation } from 'console-snake';
import { unpackMoves } from '#page/moves.js';

/** @import { Cell } from 'console-snake' */
/** @import { PlayedGame } from '#page/games.js' */

export class Playback {
  step = 0;
  /** Each seat's body as it was before its last step. @type {Cell[][]} */
  lastBodies = [];
  moves;
  state;
  replay;

  #game;
  #start;
  #simulation;

  /**
   * @param {PlayedGame} game
   * @param {string} options
   */
  constructor(game, options) {
    this.#game = game;
    this.moves = game.moves.map(unpackMoves);
    this.#start = new Simulation(options);
    this.#simulation = this.#start.clone();
    this.state = this.#simulation.state();
    this.goTo(game.steps);
    this.replay = this.#simulation.replay();
    this.goTo(0);
  }

  get isAtEnd() {
    return this.step === this.#game.steps;
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const step = Math.max(0, Math.min(wanted, this.#game.steps));
    if (step < this.step) {
      this.#simulation.free();
      [this.#simulation, this.step] = [this.#start.clone(), 0];
    }
    for (; this.step < step; this.step++) {
      this.#game.snakes.forEach(({ steps }, seat) => {
        if (steps !== this.step + 1) return;
        this.lastBodies[seat] = this.#simulation.state().snakes[seat].body;
      });
      this.#simulation.step(this.moves.map((own) => own[this.step]));
    }
    this.state = this.#simulation.state();
  }

  free() {
    this.#start.free();
    this.#simulation.free();
  }
}
