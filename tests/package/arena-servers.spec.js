// Battlesnake servers in the arena and the league. Each is a mock on 127.0.0.1.

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from its first parameter. */

import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { GOOD_BOT, STRAIGHT_BOT, arena, jsonLines, play, read, start } from './arena-support.js';
import { freePort } from '../e2e/support/processes.js';
import { test as base, expect } from './support/fixtures.js';

const BOARD = 'width=11&height=11';
const LOOK = { color: '#123456', head: 'safe', tail: 'curled' };

/** The example bots' way of playing, in a world where y runs upward. */
function greedyMove({ board, you: { head } }) {
  const moves = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] };
  const cost = (move) => {
    const [x, y] = [head.x + moves[move][0], head.y + moves[move][1]];
    const isTaken = board.snakes.some(({ body }) => body.some((at) => at.x === x && at.y === y));
    if (isTaken || x < 0 || y < 0 || x >= board.width || y >= board.height) return 9999;
    return Math.min(...board.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)));
  };
  return Object.keys(moves).reduce((best, move) => (cost(move) < cost(best) ? move : best));
}

const test = base.extend({
  /** Starts a server. `slip` is given the response to its first move at turn 2, and answers it. */
  mock: async ({}, use) => {
    const servers = [];
    await use(async (slip) => {
      const requests = [];
      const server = createServer(async (request, response) => {
        const { method, url, headers } = request;
        const body = method === 'POST' ? await json(request) : undefined;
        requests.push({ call: `${method} ${url}`, type: headers['content-type'], body });
        if (!body) return response.end(JSON.stringify({ apiversion: '1', ...LOOK }));
        if (!url.includes('/move')) return response.end('ok');
        const isFirstGame = body.game.id === requests[1].body.game.id;
        if (slip && isFirstGame && body.turn === 2) return slip(response);
        response.end(JSON.stringify({ move: greedyMove(body), shout: `turn ${body.turn}` }));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return { url: `http://127.0.0.1:${server.address().port}`, requests };
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** As `play`, but it leaves this process free to serve. */
  playServers: ({ project, processes }, use) => use(async ({ flags = [], ...run }) => {
    const settings = { options: BOARD, flags: ['--json', ...flags], ...run };
    const { status, stdout, stderr } = await start({ project, processes }, 'arena', settings).ended;
    expect(status, stderr).toBe(0);
    return jsonLines(stdout);
  }),
});

test.describe('a Battlesnake server', { tag: '@unix' }, () => {
  test('plays the same games as a program that thinks alike', async (
    { project, mock, playServers },
  ) => {
    const { url } = await mock();
    const options = 'width=12&height=9&foods=2';
    const alike = { bots: [GOOD_BOT, GOOD_BOT], options: `${options}&rules=battlesnake` };
    expect(await playServers({ bots: [GOOD_BOT, url], options })).toEqual(play(project, alike));
  });

  test('gets every field that the engine sends, in the order of its calls', async (
    { project, mock, playServers },
  ) => {
    const [{ url, requests }, other] = [await mock(), await mock()];
    const [game] = await playServers({
      bots: [`${url}/ada/?key=1`, other.url], names: ['Ada', 'Bo'], flags: ['--log', 'log.jsonl'],
    });
    const calls = requests.map(({ call }) => call.replace(/\/ada(.*)\?key=1/, '$1')).join();
    expect(calls).toMatch(/^GET \/(,POST \/start(,POST \/move)+,POST \/end){2}$/);
    expect(new Set(requests.slice(1).map(({ type }) => type)))
      .toEqual(new Set(['application/json']));
    expect(new Set(requests.slice(1).map(({ body }) => body.game.id)).size).toBe(2);

    // The names and types are those of client/models.go in github.com/BattlesnakeOfficial/rules.
    const point = { x: expect.any(Number), y: expect.any(Number) };
    const { body } = requests.find((request) => request.body?.turn === 1);
    const snake = (id, name, seat) => ({
      id,
      name,
      latency: expect.stringMatching(/^\d+$/),
      health: 99,
      body: [point, point, point],
      head: body.board.snakes[seat].body[0],
      length: 3,
      shout: 'turn 0',
      squad: '',
      customizations: LOOK,
    });
    const snakes = [snake('seat-0', 'Ada', 0), snake('seat-1', 'Bo', 1)];
    const squad = {
      allowBodyCollisions: false,
      sharedElimination: false,
      sharedHealth: false,
      sharedLength: false,
    };
    const hazards = { hazardDamagePerTurn: 0, hazardMap: '', hazardMapAuthor: '' };
    const royale = { shrinkEveryNTurns: 0 };
    const settings = { foodSpawnChance: 0, minimumFood: 1, ...hazards, royale, squad };
    const ruleset = { name: 'standard', version: 'cli', settings };
    expect(body).toEqual({
      game: { id: expect.any(String), ruleset, map: 'standard', timeout: 1000, source: 'custom' },
      turn: 1,
      board: { height: 11, width: 11, snakes, food: [point], hazards: [] },
      you: snakes[0],
    });
    expect(jsonLines(read(project, 'log.jsonl'))[2]).toMatchObject({ name: 'Ada', sent: body });

    // At the end the board has only the winner, and a snake that is out still has a body.
    for (const server of [requests, other.requests]) {
      const end = server.find(({ call }) => call.includes('/end')).body;
      expect(end.turn).toBe(game.steps);
      expect(end.board.snakes.map(({ id }) => id))
        .toEqual(game.winner === null ? [] : [`seat-${game.winner}`]);
      expect(end.you.head).toEqual(point);
    }
  });

  test('is told of rules that the API has a name for, and others are refused', async (
    { project, mock, playServers },
  ) => {
    const { url, requests } = await mock();
    for (const options of ['maze=1', 'level=1', 'pace=arcade', 'challenge=2026-12-25']) {
      expect(arena(project, { bots: [url], options }), options).toMatchObject({ status: 2 });
    }
    expect(requests).toEqual([]);
    for (const [options, name] of [[BOARD, 'solo'], [`${BOARD}&walls=wrap`, 'wrapped']]) {
      await playServers({ bots: [url], games: 1, options });
      expect(requests.at(-1).body.game.ruleset.name).toBe(name);
    }
  });

  const SLIPS = [
    { outcome: 'slow', detail: /move in 1000 ms/, slip: (response) => response.write('{') },
    { outcome: 'crashed', detail: /hung up/, slip: (response) => response.destroy() },
    { outcome: 'rubbish', detail: /"<html>" is not JSON/, slip: (it) => it.end('<html>') },
    { outcome: 'rubbish', detail: /has no move/, slip: (it) => it.end('null') },
    { outcome: 'rubbish', detail: /status 500/, slip: (it) => it.writeHead(500).end() },
    { outcome: 'rubbish', detail: /x{60}/, slip: (it) => it.write('x'.repeat(1e6)) },
  ];

  test('loses one game for each slip, by its name', async ({ mock, playServers }) => {
    const [, clean] = await playServers({ bots: [(await mock()).url] });
    for (const { outcome, detail, slip } of SLIPS) {
      const [lost, next] = await playServers({ bots: [(await mock(slip)).url] });
      expect(lost.snakes)
        .toMatchObject([{ outcome, steps: 2, detail: expect.stringMatching(detail) }]);
      expect(next).toEqual(clean);
    }
  });

  test('is asked once if it hangs up, and is not on the board at the end', async (
    { mock, playServers },
  ) => {
    const [{ url, requests }, other] = [await mock((it) => it.destroy()), await mock()];
    await playServers({ bots: [url, other.url], games: 1 });
    expect(requests.slice(2).map(({ call, body }) => `${call} ${body.turn}`))
      .toEqual(['POST /move 0', 'POST /move 1', 'POST /move 2', 'POST /end 2']);
    for (const server of [requests, other.requests]) {
      expect(server.at(-1).body.board.snakes).toMatchObject([{ id: 'seat-1' }]);
    }
  });

  test('may write "Move", and may close each connection without saying so', async (
    { playServers },
  ) => {
    const body = '{"Move":"down"}';
    const server = createSocketServer((socket) => socket.on('error', () => {}).once('data', () => {
      socket.end(`HTTP/1.1 200 OK\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const games = await playServers({ bots: [`http://127.0.0.1:${server.address().port}`] });
    server.close();
    expect(games).toMatchObject([{ outcome: 'wall', steps: 7 }, { outcome: 'wall', steps: 7 }]);
  });

  test('cannot send us on to another address', async ({ mock, playServers }) => {
    const elsewhere = await mock();
    const { url } = await mock((it) => it.writeHead(307, { Location: elsewhere.url }).end());
    expect(await playServers({ bots: [url], games: 1 })).toMatchObject([{ outcome: 'rubbish' }]);
    expect(elsewhere.requests).toEqual([]);
  });

  test('is not waited for in every game of a league, once it hangs', async (
    { project, processes, mock },
  ) => {
    const { url, requests } = await mock((response) => {
      response.socket.server.removeAllListeners('request')
        .on('request', (request) => requests.push({ call: `hung ${request.url}` }));
      response.destroy();
    });
    // The long waits, for all but a move, are cut to a tenth.
    const hurry = `const { setTimeout: wait } = globalThis;
      globalThis.setTimeout = (then, ms) => wait(then, ms > 4000 ? ms / 10 : ms)`;
    const { stdout } = await start({ project, processes }, 'league', {
      bots: [url, STRAIGHT_BOT, STRAIGHT_BOT],
      games: 4,
      options: BOARD,
      flags: ['--json', '--out', 'hung'],
      nodeFlags: ['--import', `data:text/javascript,${encodeURIComponent(hurry)}`],
    }).ended;
    expect(JSON.parse(stdout).standings[2]).toMatchObject({ losses: 16 });
    // Four times in its first meeting, and once in its second.
    expect(requests.filter(({ call }) => /^hung \/(start)?$/.test(call))).toHaveLength(5);
  });

  test('plays a league one game at a time, beside one that is down', async (
    { project, processes, mock },
  ) => {
    const { url, requests } = await mock();
    const down = `127.0.0.1:${await freePort()}`;
    const { stdout, stderr } = await start({ project, processes }, 'league', {
      bots: [url, STRAIGHT_BOT, `http://ada:secret@${down}/`, STRAIGHT_BOT],
      options: BOARD,
      flags: ['--json', '--out', 'servers'],
    }).ended;
    const { standings } = JSON.parse(stdout);
    expect(standings[0].name).toBe(new URL(url).host);
    expect(standings[3]).toEqual({ name: down, wins: 0, draws: 0, losses: 12 });
    expect(stderr).toMatch(/unreachable .* refused/);
    expect(read(project, 'servers/index.html')).not.toContain('secret');
    const calls = requests.map(({ call }) => call).filter((call) => /start|end/.test(call));
    expect(calls).toEqual(Array(12).fill(['POST /start', 'POST /end']).flat());
  });
});
