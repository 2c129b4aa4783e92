// A league's two tables: the standings, and who beat whom.

import { html, nameOf } from '#page/dom.js';
import { phrase } from '#page/games.js';

/** @import { Standing } from '../league/standings.js' */

/** With more bots than this, the grid has room only for each one's wins. */
const MOST_WITH_SCORES = 20;

const HANZI = /\p{Script=Han}/gu;

/** More leaders than this are counted, and not named. */
const MOST_LEADERS = 5;

/** @param {Standing[]} standings */
export function standingsTable(standings) {
  const numbers = ['Points', 'Won', 'Drawn', 'Lost'];
  const head = html('tr', {},
    html('th', { class: 'number' }, '#'),
    html('th', {}, 'Bot'),
    html('td'),
    ...numbers.map((title) => html('th', { class: 'number' }, title)),
    html('th', {}, 'Why it lost'));

  const rows = standings.map((standing, place) => {
    const { bot, name, rank, points, wins, draws, losses, causes, isCloseToNext } = standing;
    const reasons = causes.map(({ cause, count }) =>
      html('a', { href: `#games?bot=${bot}&cause=${cause}` }, `${phrase(cause)} ×${count}`));
    return html('tr', {},
      html('td', { class: 'number' }, rank),
      html('th', { scope: 'row' },
        html('a', { href: `#games?bot=${bot}` }, nameOf(name)),
        isCloseToNext && closeMark(standings[place + 1])),
      html('td', {}, bar(standing)),
      html('td', { class: 'number points' }, String(points).replace(/^0\.5|\.5/, '½')),
      ...[wins, draws, losses].map((count) => html('td', { class: 'number' }, count)),
      html('td', { class: 'causes' }, ...reasons.flatMap((reason) => [reason, ' '])));
  });
  return html('table', {}, html('thead', {}, head), html('tbody', {}, ...rows));
}

/**
 * Whether the league has a clear winner, in a sentence.
 * @param {Standing[]} standings
 */
export function leadInWords(standings) {
  const [first, second] = standings.map(({ name }) => nameOf(name));
  const leaders = standings.filter(({ mayBeFirst }) => mayBeFirst).map(({ name }) => nameOf(name));
  const rest = standings.length === 2 ? second : 'all the others';
  if (leaders.length === 1) return [first, ' is clearly ahead of ', rest, '.'];
  const list = leaders.flatMap((name, nth) => [nth === leaders.length - 1 ? ' and ' : ', ', name]);
  const who = leaders.length > MOST_LEADERS ? [`${leaders.length} bots`] : list.slice(1);
  return [...who, ' are too close to call for first place.'];
}

/**
 * The numbers by which the style sheet fits both tables to the screen.
 * @param {Standing[]} standings
 */
export function measures(standings) {
  const [{ wins, draws, losses }] = standings;
  const digits = String(Math.ceil((wins + draws + losses) / (standings.length - 1))).length;
  const characters = standings.length <= MOST_WITH_SCORES ? 2 * digits + 1 : digits;
  return {
    '--bots': standings.length,
    // A hanzi takes the room of two letters.
    '--letters': Math.max(...standings.map(({ name }) => name.replace(HANZI, '..').length)),
    '--cell': 0.64 * characters + 0.6,
  };
}

/** @param {Standing[]} standings */
export function gridTable(standings) {
  const head = html('tr', {}, html('td'),
    ...standings.map(({ name }) => html('th', {}, html('span', {}, nameOf(name)))));
  const rows = standings.map(({ name }, row) => html('tr', {},
    html('th', { scope: 'row' }, nameOf(name)),
    ...standings.map((_, column) => gridCell(standings, row, column))));
  return html('table', {}, html('thead', {}, head), html('tbody', {}, ...rows));
}

/**
 * @param {Standing[]} standings
 * @param {number} row
 * @param {number} column
 */
function gridCell(standings, row, column) {
  const [{ bot, name, against }, opponent] = [standings[row], standings[column]];
  const { wins, draws, losses, isTooClose } = against[column];
  if (wins + draws + losses === 0) return html('td');
  // When both bots commit a fault, both lose. So a bot's losses are not its opponent's wins.
  const opponentsWins = opponent.against[row].wins;
  const lead = ['behind', 'level', 'ahead'][Math.sign(wins - opponentsWins) + 1];
  const score = `${wins} won, ${draws} drawn, ${losses} lost`;
  const doubt = isTooClose ? '. Too close to call' : '';
  const title = `${name} against ${opponent.name}: ${score}${doubt}`;
  return html('td', { class: isTooClose ? `${lead} pale` : lead },
    html('a', { href: `#games?bot=${bot}&against=${opponent.bot}`, title },
      wins, standings.length <= MOST_WITH_SCORES && `–${opponentsWins}`));
}

/** @param {Standing} next */
function closeMark({ name }) {
  return html('span', { class: 'close', title: `Too close to call with ${name}` }, '≈');
}

/** @param {Standing} standing */
function bar({ wins, draws, losses }) {
  const parts = Object.entries({ wins, draws, losses })
    .map(([kind, count]) => html('span', { class: kind, style: `flex: ${count}` }));
  return html('div', { class: 'bar' }, ...parts);
}
