// `console-snake arena`, as installed, with bots that keep to the rules.

import { writeFileSync } from 'node:fs';
import {
  EXAMPLES, GOOD_BOT, SMALL, STRAIGHT_BOT, arena, jsonLines, library, noted, play, read,
} from './arena-support.js';
import { expect, test } from './support/fixtures.js';

test.describe('the arena', { tag: '@unix' }, () => {
  test.beforeEach(({ project }) => writeFileSync(project.path('pids.txt'), ''));

  test('the examples in JavaScript, Python and C play the same games', ({ project }) => {
    project.shell(`cc -std=c99 -Wall -Wextra -Werror ${EXAMPLES}/bot.c -o bot`);
    const [python, c] = [`python3 ${EXAMPLES}/bot.py`, './bot'];
    for (const options of ['width=12&height=12&maze=3&foods=3', 'level=1']) {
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
        expect(verify(replay)).toMatchObject({ seed, steps, outcome, winner });
      }
    });
  }

  test('one process plays every game, told of its own snake but not the seed', ({ project }) => {
    const spy = `echo started >> pids.txt; tee seen.jsonl | ${GOOD_BOT}`;
    play(project, { bots: [GOOD_BOT, spy], games: 3 });
    const seen = jsonLines(read(project, 'seen.jsonl'));
    expect(noted(project)).toEqual(['started']);
    expect(seen.filter(({ steps }) => steps === 0)).toHaveLength(3);
    expect(seen.filter((state) => state.you !== 1 || 'seed' in state)).toEqual([]);
    expect(seen.some(({ score, snakes }) => score !== snakes[0].score)).toBe(true);
    for (const { body, score, outcome, snakes } of seen) {
      expect(snakes[1]).toMatchObject({ body, score, outcome });
    }
  });

  test('the sample in the manual is what a bot is sent', ({ project }) => {
    const [, sample] = read(project, 'node_modules/console-snake/docs/bots.md')
      .match(/```json\n(.*?)```/s);
    const bots = [GOOD_BOT, `tee seen.jsonl | ${GOOD_BOT}`];
    play(project, { bots, names: ['Ada', 'Bo'], games: 1, options: 'width=11&height=11' });
    expect(JSON.parse(sample)).toEqual(jsonLines(read(project, 'seen.jsonl'))[0]);
  });

  test('a move may be quoted, in capitals, or end as a line does on Windows', ({ project }) => {
    const answering = (line) => play(project, { bots: [`while read -r _; do ${line}; done`] });
    const plain = answering('echo down');
    expect(plain[0].outcome).toBe('wall');
    for (const text of ['"down"\\n', ' DOWN \\r\\n', '\\357\\273\\277down\\n']) {
      expect(answering(`printf '${text}'`)).toEqual(plain);
    }
  });

  test('the table sums the games up, and links to the worst', async ({ project, page }) => {
    const games = play(project, { bots: [GOOD_BOT], games: 4 });
    const flags = ['--autopilot'];
    const { stdout, stderr } = arena(project, { bots: [GOOD_BOT], games: 4, flags });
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

    await page.goto(stdout.match(/^file:.*/m)[0]);
    await page.waitForFunction(() => window.snake);
    expect(await page.evaluate(() => snake.replay())).toBe(worst.replay);
  });

  test('the table of a match has the rivals too, and no autopilot unasked', ({ project }) => {
    const options = `${SMALL}&rivals=1&skill=easy&widht=9`;
    const { stdout, stderr } = arena(project, { bots: ['true'], options });
    expect(stderr.match(/^warning.*/gm)).toEqual([expect.stringContaining('widht')]);
    expect(stdout).toMatch(/^0: true +0\/2 .* crashed 2\n1: \(rival\) +2\/2 .*\n\n/m);
  });

  test('names and what bots say stay text, and the table stays aligned', async ({ project }) => {
    const { verify } = await library(project);
    const { stdout, stderr } = arena(project, {
      bots: [STRAIGHT_BOT, STRAIGHT_BOT, `printf 'a\u202eb\u009b\\n'\nsleep 1`],
      names: ['小明\u2028SnkR', ' \u202eA&B\x1b '],
      options: '',
    });
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|[\u202e\u2028]/u);
    const [first, second] = stdout.match(/^[01]: .*?\/2/gm);
    // Each hanzi takes two columns.
    expect(first.length + 2).toBe(second.length);
    const { snakes } = verify(stdout.match(/^The worst.*\n.*/m)[0]);
    expect(snakes.map(({ name }) => name)).toEqual(['小明 SnkR', 'A&B', null]);
  });

  test('each step can be looked into, in the log and on the page', async ({ project, page }) => {
    const talker = 'n=0; while read -r _; do echo "thought $n" >&2; n=$((n + 1)); '
      + 'if [ $n = 3 ]; then exit 1; fi; echo Down; done';
    const flags = ['--log', 'steps.jsonl', '--out', 'steps'];
    const options = `${SMALL}&walls=wrap`;
    const { stdout, stderr } = arena(project, { bots: [talker], games: 1, options, flags });
    const step = (steps) =>
      ({ seed: 1, step: steps, seat: 0, sent: { steps, you: 0 }, logged: `thought ${steps}\n` });
    expect(jsonLines(read(project, 'steps.jsonl'))).toMatchObject([
      { ...step(0), answer: 'Down' },
      { ...step(1), answer: 'Down' },
      { ...step(2), answer: null, fault: { cause: 'crashed' } },
    ]);
    expect(stderr).toContain('thought 1');

    await page.goto(stdout.match(/^file:.*index\.html/m)[0]);
    await page.getByRole('link', { name: 'Watch' }).click();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('listitem')).toContainText(/Next move: down\s*thought 1/);
  });

  test('a mistake is named before any bot starts', ({ project }) => {
    const bots = ['node faulty-bot.js'];
    const mistakes = [
      { run: { bots: [] }, message: /--bot/ },
      { run: { bots: Array(5).fill(bots[0]) }, message: /league/ },
      { run: { bots, flags: ['--url', 'localhost:8000'] }, message: /http:/ },
      { run: { bots, names: ['Ann', 'Bo'] }, message: /more names/ },
      { run: { bots, names: ['Smith, Ann'] }, message: /comma/ },
      { run: { bots, names: ['x'.repeat(17)] }, message: /16/ },
      { run: { bots: [...bots, ...bots], names: ['Ann', 'Ann '] }, message: /two bots/ },
      { run: { bots, flags: ['--seed', '4294967295'] }, message: /last seed/ },
      { run: { bots, flags: ['--log', 'faulty-bot.js'] }, message: /overwrite/ },
      { run: { bots, flags: ['--bot', 'python3', 'bot.py'] }, message: /bot.py.*quotes/ },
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
