// A server that trusts Battlesnake's rules, which a model of them here holds every turn to.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { jsonLines, library, start } from './arena-support.js';
import { expect, test } from './support/fixtures.js';

const WAYS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };

const isSame = (one, other) => one.x === other.x && one.y === other.y;
const beside = ({ x, y }, move) => ({ x: x + WAYS[move][0], y: y + WAYS[move][1] });
const isOn = ({ width, height }, { x, y }) => x >= 0 && y >= 0 && x < width && y < height;

/** The snakes that are left after a turn by the standard rules, but for starving. */
function officialTurn(board, moves) {
  const moved = board.snakes.map(({ id, body, health }) => {
    const next = [beside(body[0], moves[id]), ...body.slice(0, -1)];
    return board.food.some((food) => isSame(food, next[0]))
      ? { id, health: 100, body: [...next, next.at(-1)] }
      : { id, health: Math.max(1, health - 1), body: next };
  }).filter(({ body }) => isOn(board, body[0]));
  const kills = (other, { id, body }) => other.body.slice(1).some((it) => isSame(it, body[0]))
    || (other.id !== id && isSame(other.body[0], body[0]) && other.body.length >= body.length);
  return moved.filter((snake) => !moved.some((other) => kills(other, snake)));
}

/** Until it is hungry, it likes best the cell that a tail is leaving. It never turns back. */
function daringMove({ board, you, turn }) {
  const worth = (move, nth) => {
    const cell = beside(you.head, move);
    const has = (cells) => cells.some((it) => isSame(it, cell));
    if (isSame(cell, you.body[1])) return -1000;
    if (!isOn(board, cell) || board.snakes.some(({ body }) => has(body.slice(0, -1)))) {
      return -100 + (turn + nth) % 4;
    }
    const others = board.snakes.filter(({ id }) => id !== you.id);
    if (you.health > 90 && has(others.map(({ body }) => body.at(-1)))) return 100;
    const gaps = board.food.map(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y));
    return (turn + nth) % 4 / 4 - Math.min(...gaps);
  };
  const moves = Object.keys(WAYS).map((move, nth) => ({ move, worth: worth(move, nth) }));
  return moves.reduce((best, it) => (it.worth > best.worth ? it : best)).move;
}

/** Resolves with the results, and for each game with the board and the moves of each turn. */
async function playAndRecord(fixtures, { snakes, games, options, choose = daringMove }) {
  const records = new Map();
  const server = createServer(async (request, response) => {
    if (!/move|end/.test(request.url)) return response.end('{}');
    const body = await json(request);
    if (!records.has(body.game.id)) records.set(body.game.id, []);
    const turn = records.get(body.game.id)[body.turn] ??= { board: body.board, moves: {} };
    response.end(JSON.stringify({ move: turn.moves[body.you.id] = choose(body) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const bots = Array(snakes).fill(`http://127.0.0.1:${server.address().port}`);
  const run = start(fixtures, 'arena', { bots, games, options, flags: ['--json'] });
  const { status, stdout, stderr } = await run.ended;
  server.close().closeAllConnections();
  expect(status, stderr).toBe(0);
  return { results: jsonLines(stdout), records: [...records.values()] };
}

const essentials = ({ snakes }) => snakes.map(({ id, health, body }) => ({ id, health, body }));

for (const { snakes, games } of [
  { snakes: 1, games: 5 }, { snakes: 2, games: 200 }, { snakes: 4, games: 200 },
]) {
  test(`with ${snakes} snakes, every turn goes as the official rules say`, async (
    { project, processes },
  ) => {
    const options = 'width=10&height=8&foods=5';
    const { results, records } = await playAndRecord(
      { project, processes }, { snakes, games, options },
    );
    expect(records).toHaveLength(games);
    const turns = records.flatMap((game) =>
      game.slice(1).map((next, nth) => ({ ...game[nth], next: next.board })));
    const differs = ({ board, moves, next }) =>
      JSON.stringify(officialTurn(board, moves)) !== JSON.stringify(essentials(next));
    expect(turns.filter(differs).slice(0, 1)).toEqual([]);

    const followsAnEater = ({ board, moves }) => {
      const target = ({ id, head }) => beside(head, moves[id]);
      const eaters = board.snakes.filter((it) => board.food.some((at) => isSame(at, target(it))));
      return eaters.some(({ body }) => board.snakes.some((it) => isSame(target(it), body.at(-1))));
    };
    expect(turns.some(followsAnEater)).toBe(snakes > 1);
    const { verify } = await library(project);
    for (const { replay, steps, winner } of results) {
      expect(verify(replay)).toMatchObject({ steps, winner });
    }
  });
}

test('health falls to 1, and nobody starves', async ({ project, processes }) => {
  const choose = ({ turn }) => ['down', 'left', 'left', 'up', 'right', 'right'][turn % 6];
  const { results, records: [turns] } = await playAndRecord(
    { project, processes }, { snakes: 1, games: 1, options: 'width=8&height=8', choose },
  );
  expect(results).toMatchObject([{ outcome: 'circling' }]);
  const healthAt = (turn) => turns[turn].board.snakes[0].health;
  expect([0, 1, 99, 200].map(healthAt)).toEqual([100, 99, 1, 1]);
});
