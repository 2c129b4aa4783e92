// `console-snake arena`, as installed, with bots that keep to the rules.

import { readFileSync, writeFileSync } from 'node:fs';
import { EXAMPLES, GOOD_BOT, SMALL, arena, library, noted, play } from './arena-support.js';
import { expect, test } from './support/fixtures.js';

test.describe('the arena', { tag: '@unix' }, () => {
  test.beforeEach(({ project }) => writeFileSync(project.path('pids.txt'), ''));

  test('the examples in JavaScript, Python and C play the same games', ({ project }) => {
    project.shell(`cc -std=c99 -Wall -Wextra -Werror ${EXAMPLES}/bot.c -o bot`);
    const [python, c] = [`python3 ${EXAMPLES}/bot.py`, './bot'];
    for (const options of [SMALL, 'maze=3&foods=3', 'level=1']) {
      const games = play(project, { bots: [GOOD_BOT], options });
      expect(games[0].snakes[0].length).toBeGreaterThan(5);
      expect(play(project, { bots: [python], options })).toEqual(games);
      expect(play(project, { bots: [c], options })).toEqual(games);
    }
    expect(play(project, { bots: [python, GOOD_BOT, c], options: '' }))
      .toEqual(play(project, { bots: [GOOD_BOT, c, python], options: '' }));
  });

  for (const options of [SMALL, 'rivals=2&skill=easy']) {
    test(`each result under ${options} is borne out by its replay`, async ({ project }) => {
      const { verify } = await library(project);
      const games = play(project, { bots: [GOOD_BOT], games: 3, options });
      expect(games.map(({ seed }) => seed)).toEqual([1, 2, 3]);
      for (const { seed, steps, outcome, winner, replay } of games) {
        expect(verify(replay)).toMatchObject({ seed, steps, winner });
        expect(verify(replay).snakes[0].outcome).toBe(outcome);
      }
    });
  }

  test('one process plays every game, told its seat but not the seed', ({ project }) => {
    const spy = `echo started >> pids.txt; tee seen.jsonl | ${GOOD_BOT}`;
    play(project, { bots: [GOOD_BOT, spy], games: 3 });
    const seen = readFileSync(project.path('seen.jsonl'), 'utf8').trim().split('\n')
      .map((line) => JSON.parse(line));
    expect(noted(project)).toEqual(['started']);
    expect(seen.filter(({ steps }) => steps === 0)).toHaveLength(3);
    expect(seen.filter((state) => state.you !== 1 || 'seed' in state)).toEqual([]);
  });

  test('a move may be quoted, in capitals, or end as a line does on Windows', ({ project }) => {
    const answering = (line) => play(project, { bots: [`while read -r _; do ${line}; done`] });
    const plain = answering('echo down');
    expect(plain[0].outcome).toBe('wall');
    for (const text of ['"down"\\n', ' DOWN \\r\\n', '\\357\\273\\277down\\n']) {
      expect(answering(`printf '${text}'`)).toEqual(plain);
    }
  });

  test('the table sums the games up, and links to the worst', ({ project }) => {
    const games = play(project, { bots: [GOOD_BOT], games: 4 });
    const { stdout, stderr } = arena(project, { bots: [GOOD_BOT], games: 4 });
    const mean = (of) => (games.reduce((sum, game) => sum + of(game), 0) / 4).toFixed(1);
    const lengthOf = ({ snakes: [{ length }] }) => length;
    const [worst] = games.toSorted((one, other) => lengthOf(one) - lengthOf(other));
    const rows = stdout.split('\n').map((line) => line.split(/ {2,}/));

    expect(stderr.match(/^Game \d of 4/gm)).toHaveLength(4);
    expect(rows).toContainEqual([
      `0: ${GOOD_BOT}`, '0/4', mean(lengthOf), mean(({ steps }) => steps),
      expect.stringContaining(games[0].outcome),
    ]);
    expect(rows).toContainEqual(['(autopilot)', '4/4', '100.0', expect.any(String)]);
    expect(stdout).toContain(`http://127.0.0.1:8080/#replay=${worst.replay}\n`);
  });

  test('the table of a match has the rivals too', ({ project }) => {
    const { stdout } = arena(project, { bots: ['true'], options: `${SMALL}&rivals=1&skill=easy` });
    expect(stdout).toMatch(/^0: true +0\/2 .* crashed 2\n1: \(rival\) +2\/2 .*\n\(autopilot\)/m);
  });

  test('a mistake is named before any bot starts', ({ project }) => {
    const bots = ['node faulty-bot.js'];
    const mistakes = [
      { run: { bots: [] }, message: /--bot/ },
      { run: { bots, games: 0 }, message: /--games/ },
      { run: { bots, games: 'many' }, message: /--games/ },
      { run: { bots, options: 'width=3' }, message: /width/ },
      { run: { bots, options: '?Seed=3' }, message: /seed/ },
      { run: { bots, options: 'pilot=auto' }, message: /pilot/ },
      { run: { bots, options: 'players=2' }, message: /players=2/ },
      { run: { bots, options: 'daily=2026-12-25' }, message: /daily/ },
      { run: { bots: [...bots, ...bots], options: 'level=1' }, message: /level/ },
    ];
    for (const { run, message } of mistakes) {
      expect(arena(project, run))
        .toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    }
    expect(noted(project)).toEqual([]);
  });
});
