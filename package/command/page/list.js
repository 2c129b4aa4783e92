// The list of games, narrowed to a bot, an opponent or a way of losing.

import { byId, html, nameOf } from '#page/dom.js';
import { phrase, verdict } from '#page/games.js';

/** @import { PlayedGame, Results } from '#page/games.js' */

const FILTERS = ['bot', 'against', 'cause'];
const ROWS_AT_A_TIME = 100;

export class GameList {
  #results;
  /** The numbers of the games that pass the filters and have no row yet. @type {number[]} */
  #waiting = [];
  /** @type {string | undefined} */
  #filters;

  /**
   * @param {Results} results
   * @param {(filters: URLSearchParams) => void} onChoice
   */
  constructor(results, onChoice) {
    this.#results = results;
    const bots = () => results.names.map((name, value) => html('option', { value }, name));
    const outcomes = results.games.flatMap(({ snakes }) => snakes.map(({ outcome }) => outcome));
    const causes = [...new Set(outcomes)].filter((outcome) => outcome !== 'won');
    byId('bot').append(...bots());
    byId('against').append(...bots());
    byId('cause').append(...causes.map((value) => html('option', { value }, phrase(value))));
    byId('filters').onchange = () => {
      const chosen = FILTERS.map((id) => [id, byId(id).value]).filter(([, value]) => value);
      onChoice(new URLSearchParams(chosen));
    };
    byId('more').onclick = () => this.#addRows();
  }

  /** @param {URLSearchParams} filters */
  show(filters) {
    if (this.#filters === String(filters)) return;
    this.#filters = String(filters);
    const [bot, against, cause] = FILTERS.map((id) => (byId(id).value = filters.get(id) ?? ''));
    /** @param {PlayedGame} game */
    const passes = (game) => game.bots.some((seated, seat) =>
      (!bot || seated === Number(bot))
      && (!against || game.bots.some((other) => other !== seated && other === Number(against)))
      && (!cause || (game.snakes[seat].outcome === cause && verdict(game, seat) === 'losses')));
    const { games } = this.#results;
    this.#waiting = [...games.keys()].filter((number) => passes(games[number]));
    byId('count').textContent = `${this.#waiting.length} of ${games.length} games`;
    byId('rows').replaceChildren();
    this.#addRows();
  }

  #addRows() {
    const numbers = this.#waiting.splice(0, ROWS_AT_A_TIME);
    byId('rows').append(...numbers.map((number) => this.#row(number)));
    byId('more').hidden = this.#waiting.length === 0;
  }

  /** @param {number} number */
  #row(number) {
    const game = this.#results.games[number];
    const { bots, seed, steps, snakes } = game;
    const isDraw = snakes.some((_, seat) => verdict(game, seat) === 'draws');
    const seats = snakes.map(({ outcome, detail }, seat) =>
      html('td', { class: outcome === 'won' ? 'winner' : '' },
        nameOf(this.#results.names[bots[seat]]), ' ',
        html('span', { title: detail ?? '' }, phrase(outcome))));
    const filters = new URLSearchParams(this.#filters);
    filters.set('watch', String(number));
    return html('tr', {},
      html('td', {}, html('a', { href: `#games?${filters}` }, 'Watch')),
      html('td', {}, `Seed ${seed}`),
      ...seats,
      html('td', { class: 'winner' }, isDraw && 'Draw'),
      html('td', { class: 'number' }, steps === 1 ? '1 step' : `${steps} steps`));
  }
}
