// Shows one game, which can be played, paused and stepped through.

/* global document */

import { drawBoard, numbered } from '#page/board.js';
import { byId, html, nameOf } from '#page/dom.js';
import { phrase } from '#page/games.js';
import { Playback } from '#page/playback.js';

/** @import { Cell } from 'console-snake' */
/** @import { Coordinates } from '#page/board.js' */
/** @import { PlayedGame, Results } from '#page/games.js' */

export class Viewer {
  dialog = /** @type {HTMLDialogElement} */ (document.querySelector('#viewer'));

  #results;
  /** @type {{ game: PlayedGame, names: string[], playback: Playback } | undefined} */
  #shown;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {Results} results */
  constructor(results) {
    this.#results = results;
    /** @type {Record<string, () => void>} */
    const keys = {
      ' ': byId('play').onclick = () => this.#setPlaying(!this.#timer),
      'ArrowLeft': byId('back').onclick = () => this.#stepBy(-1),
      'ArrowRight': byId('forward').onclick = () => this.#stepBy(1),
      'Home': () => this.#stepBy(-Infinity),
      'End': byId('end').onclick = () => this.#stepBy(Infinity),
    };
    this.dialog.onkeydown = (event) => {
      const target = /** @type {Element} */ (event.target);
      const isTaken = event.key === ' ' && target.matches('select, #close');
      if (!keys[event.key] || isTaken || event.altKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]();
    };
    byId('step').oninput = () =>
      this.#stepBy(byId('step').valueAsNumber - (this.#shown?.playback.step ?? 0));
    byId('speed').onchange = () => this.#setPlaying(Boolean(this.#timer));
    byId('coordinates').onchange = () => this.#draw();
    byId('close').onclick = () => this.dialog.close();
  }

  /** @param {PlayedGame} game */
  open(game) {
    const { options, names: all } = this.#results;
    const names = game.bots.map((bot) => all[bot]);
    const query = new URLSearchParams({ seed: String(game.seed), names: names.join() });
    this.#shown?.playback.free();
    this.#shown = { game, names, playback: new Playback(game, `${options}&${query}`) };

    byId('again').textContent = commandToRepeat(this.#results, game);
    byId('in-game').setAttribute('href', `snake.html#replay=${this.#shown.playback.replay}`);
    byId('step').max = String(game.steps);
    if (!this.dialog.open) this.dialog.showModal();
    this.#setPlaying(game.steps > 0);
  }

  close() {
    this.#setPlaying(false);
    this.dialog.close();
  }

  /** @param {number} steps */
  #stepBy(steps) {
    this.#shown?.playback.goTo(this.#shown.playback.step + steps);
    this.#setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = undefined;
    const playback = this.#shown?.playback;
    if (isPlaying && playback) {
      if (playback.isAtEnd) playback.goTo(0);
      this.#timer = setInterval(() => {
        playback.goTo(playback.step + 1);
        if (playback.isAtEnd) this.#setPlaying(false);
        else this.#draw();
      }, 1000 / Number(byId('speed').value));
    }
    byId('play').textContent = this.#timer ? 'Pause' : 'Play';
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { game, names, playback } = this.#shown;
    const { state, step, lastBodies, isAtEnd } = playback;
    const coordinates = /** @type {Coordinates} */ (byId('coordinates').value);
    /** @param {Cell} cell */
    const place = (cell) => `(${Object.values(numbered(cell, state, coordinates)).join(', ')})`;

    const fallen = state.snakes.map(({ outcome }, seat) => {
      const hasJustFallen = outcome && outcome !== 'won' && game.snakes[seat].steps === step;
      return hasJustFallen ? lastBodies[seat] : undefined;
    });
    byId('board').replaceChildren(drawBoard(state, { names, fallen, coordinates }));
    byId('seats').replaceChildren(...names.map((name, seat) =>
      html('li', { class: `seat-${seat}` },
        html('h3', {}, nameOf(name)),
        ...describeSeat(game, playback, seat, coordinates ? place : undefined))));
    byId('foods').textContent = coordinates && `Food at ${state.foods.map(place).join(', ')}`;
    byId('where').textContent = `Seed ${game.seed}, step ${step} of ${game.steps}`;
    byId('result').replaceChildren(...isAtEnd ? headline(game, names) : []);
    byId('step').value = String(step);
  }
}

/**
 * The results hold no bot's command, so the reader fills those in.
 * @param {Results} results
 * @param {PlayedGame} game
 */
function commandToRepeat({ options, timeoutMs, names }, { seed, bots, moves }) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(/["$`\\]/g, '\\$&')}"`;
  const rules = options.replace(/(^|&)players=\d/, '').replace(/^&/, '');
  return [
    `npx console-snake arena --seed ${seed} --games 1 --timeout ${timeoutMs}`,
    rules && `--options ${quoted(rules)}`,
    ...moves.map((_, seat) => `--name ${quoted(names[bots[seat]])} --bot "…"`),
    '--out debug --log steps.jsonl',
  ].filter(Boolean).join(' ');
}

/**
 * @param {PlayedGame} game
 * @param {Playback} playback
 * @param {number} seat
 * @param {(cell: Cell) => string} [place] Given if coordinates are wanted.
 */
function describeSeat({ snakes, notes = [] }, { state, step, moves }, seat, place) {
  const { outcome, detail, steps, length } = snakes[seat];
  const { body } = state.snakes[seat];
  const isOut = step >= steps;
  const move = moves[seat]?.[step];
  const logged = notes.filter((note) => note.step === step && note.seat === seat);
  const head = place && body.length > 0 && `, head at ${place(body[0])}`;
  return [
    html('p', {}, `Length ${isOut ? length : body.length}`, head),
    !isOut && move && html('p', {}, `Next move: ${move}`),
    isOut && html('p', { class: 'outcome' }, `It ${phrase(outcome)}`, detail && `: ${detail}`),
    logged.length > 0 && html('pre', {}, ...logged.map(({ text }) => text)),
  ];
}

/**
 * @param {PlayedGame} game
 * @param {string[]} names
 */
function headline({ winner, snakes }, names) {
  if (winner !== null) return [nameOf(names[winner]), ' wins'];
  if (snakes.length === 1) return [];
  return [snakes.every(({ detail }) => detail) ? 'Nobody wins' : 'A draw'];
}
