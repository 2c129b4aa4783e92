// Draws the field of one step, in units of a cell.

import { svg } from '#page/dom.js';

/** @import { Cell, State } from 'console-snake' */

/** How rows are numbered: not at all, from the top, or from the bottom as Battlesnake does. */
/** @typedef {'' | 'down' | 'up'} Coordinates */

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const CRASHES = ['wall', 'self', 'snake', 'head'];
const TREATS = { bonus: '◆', slow: '◎', rush: '»' };

/**
 * @param {State} state
 * @param {{ names: string[], fallen: (Cell[] | undefined)[], coordinates: Coordinates }} extras
 *   `fallen` has the last body of each snake that has gone out in this step.
 */
export function drawBoard(state, { names, fallen, coordinates }) {
  const { width, height, treat } = state;
  const textSize = Math.max(width / 40, height / 28, 0.45);
  const margin = 1 + textSize;
  const bodies = state.snakes.map(({ body }, seat) => (body.length > 0 ? body : fallen[seat]));
  const viewBox = [-margin, -margin, width + 2 * margin, height + 2 * margin].join(' ');
  return svg('svg', { viewBox, 'role': 'img', 'aria-label': 'The field', 'font-size': textSize },
    svg('rect', { class: 'field', width, height }),
    svg('path', { class: 'lines', d: gridLines(state) }),
    svg('rect', { class: `walls ${state.walls}`, width, height }),
    svg('path', { class: 'obstacles', d: state.obstacles.map((at) => `M${at}h1v1h-1z`).join('') }),
    ...state.portals.flatMap(({ digit, ends }) => ends.map((cell) => sign(cell, digit))),
    ...state.keys.map(({ letter, cell }) => sign(cell, letter)),
    ...state.gates.map(({ letter, cell }) => sign(cell, letter.toUpperCase())),
    treat ? sign(treat.cell, TREATS[treat.kind]) : false,
    ...state.foods.map((cell) => svg('circle', { class: 'food', ...centre(cell), r: 0.33 })),
    ...bodies.map((body, seat) => body && snake(body, seat, Boolean(fallen[seat]))),
    ...fallen.map((body, seat) => body && crash(state, seat, body[0])),
    ...bodies.length > 1 ? labels(bodies, names, { width, textSize }) : [],
    ...coordinates ? rulers(state, coordinates, textSize) : []);
}

/**
 * @param {Cell} cell
 * @param {State} state
 * @param {Coordinates} coordinates
 */
export function numbered([x, y], { height }, coordinates) {
  return { x, y: coordinates === 'up' ? height - 1 - y : y };
}

/** @param {number[]} cell */
function centre([x, y]) {
  return { cx: x + 0.5, cy: y + 0.5 };
}

/** @param {State} state */
function gridLines({ width, height }) {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`);
  return [...columns, ...rows].join('');
}

/**
 * @param {Cell} cell
 * @param {string} text
 */
function sign([x, y], text) {
  return svg('text', { 'x': x + 0.5, 'y': y + 0.5, 'font-size': 0.8 }, text);
}

/**
 * @param {Cell[]} body
 * @param {number} seat
 * @param {boolean} hasFallen
 */
function snake(body, seat, hasFallen) {
  // The line breaks where the snake goes through a wall or a portal.
  const strokes = body.map(([x, y], nth) => {
    const before = body[nth - 1];
    const isJoined = before && Math.abs(before[0] - x) + Math.abs(before[1] - y) === 1;
    return `${isJoined ? 'L' : 'M'}${x + 0.5} ${y + 0.5}h0`;
  });
  return svg('g', { class: `snake seat-${seat}${hasFallen ? ' fallen' : ''}` },
    svg('path', { d: strokes.join('') }),
    svg('circle', { ...centre(body[0]), r: 0.48 }),
    svg('circle', { class: 'eye', ...centre(body[0]), r: 0.17 }));
}

/**
 * A cross on the edge of the cell that the head tried to enter, where it hides no other head.
 * @param {State} state
 * @param {number} seat
 * @param {Cell} head
 */
function crash({ snakes }, seat, [x, y]) {
  const { heading, outcome } = snakes[seat];
  if (!CRASHES.includes(outcome ?? '')) return false;
  const [dx, dy] = STEPS[heading];
  const { cx, cy } = centre([x + dx / 2, y + dy / 2]);
  return svg('path', { class: 'crash', d: `M${cx} ${cy}m-.25-.25l.5.5m0-.5l-.5.5` });
}

/**
 * Each name goes with its head: the uppermost above it and the others below, to stay apart.
 * @param {(Cell[] | undefined)[]} bodies
 * @param {string[]} names
 * @param {{ width: number, textSize: number }} room
 */
function labels(bodies, names, { width, textSize }) {
  const heads = bodies.flatMap((body, seat) => (body ? [{ seat, ...centre(body[0]) }] : []));
  return heads.sort((one, other) => one.cy - other.cy).map(({ seat, cx, cy }, place) => {
    const halfWidth = Math.min(names[seat].length * textSize / 2, width / 2);
    const x = Math.max(halfWidth - 1, Math.min(cx, width + 1 - halfWidth));
    const y = cy + (place === 0 ? -1 : 1) * (0.6 + textSize / 2);
    return svg('text', { class: `label seat-${seat}`, x, y }, names[seat]);
  });
}

/**
 * @param {State} state
 * @param {Coordinates} coordinates
 * @param {number} textSize
 */
function rulers(state, coordinates, textSize) {
  const { width, height } = state;
  const every = textSize > 0.85 ? 5 : 1;
  const gap = 0.25 + textSize * 0.6;
  const size = textSize * 0.8;
  /** @type {(number: number, x: number, y: number) => Element | false} */
  const mark = (number, x, y) =>
    number % every === 0 && svg('text', { 'class': 'ruler', x, y, 'font-size': size }, number);
  const edge = coordinates === 'up' ? height + gap : -gap;
  return [
    ...Array.from({ length: width }, (_, x) => mark(x, x + 0.5, edge)),
    ...Array.from({ length: height }, (_, y) =>
      mark(numbered([0, y], state, coordinates).y, -gap, y + 0.5)),
  ];
}
