// The arena as a referee: each slip is named, costs one game, and leaves no process.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import {
  GOOD_BOT, SMALL, STRAIGHT_BOT, expectNoneLeft, jsonLines, noted, play, read, start,
} from './arena-support.js';
import { expect, test } from './support/fixtures.js';

const FAULTS = [
  { fault: 'slow', outcome: 'slow', detail: /1000 ms/ },
  { fault: 'crashed', outcome: 'crashed', detail: /exit code 3/ },
  { fault: 'closed', outcome: 'crashed', detail: /closed its output/ },
  { fault: 'rubbish', outcome: 'rubbish', detail: /thinking…/ },
  { fault: 'endless', outcome: 'rubbish', detail: /^"x{60}"/ },
  { fault: 'remark', outcome: 'rubbish', detail: /that was close/ },
  { fault: 'twice', outcome: 'extra', detail: /answered twice/ },
  { fault: 'echo', outcome: 'extra', detail: /answered twice/ },
];

test.describe('the arena', { tag: '@unix' }, () => {
  test.beforeEach(({ project }) => writeFileSync(project.path('pids.txt'), ''));

  let unharmed;
  test.beforeAll(({ project }) => ([, unharmed] = play(project, { bots: [STRAIGHT_BOT] })));

  for (const { fault, outcome, detail } of FAULTS) {
    test(`${fault}: the bot loses that game alone, and nothing is left`, async ({ project }) => {
      const [lost, next] = play(project, { bots: [`exec node faulty-bot.js ${fault} once`] });
      expect(lost)
        .toMatchObject({ outcome, snakes: [{ outcome, detail: expect.stringMatching(detail) }] });
      expect(next).toEqual(unharmed);
      await expectNoneLeft(project);
    });
  }

  test('a lone bot that never eats is stopped', ({ project }) => {
    const loss = { outcome: 'circling', snakes: [{ detail: expect.stringMatching(/400 steps/) }] };
    expect(play(project, { bots: ['node faulty-bot.js'] })).toMatchObject([loss, loss]);
  });

  test('a fault gives a duel to the other seat, and among three the rest play on', (
    { project },
  ) => {
    const faulty = 'node faulty-bot.js rubbish';
    const [duel] = play(project, { bots: [faulty, GOOD_BOT], options: '' });
    expect(duel).toMatchObject({ steps: 2, outcome: 'rubbish', winner: 1 });

    for (const game of play(project, { bots: [faulty, GOOD_BOT, GOOD_BOT], options: '' })) {
      expect(game.snakes[0]).toMatchObject({ outcome: 'rubbish', steps: 2 });
      expect(game.steps).toBeGreaterThan(2);
      expect(game.winner).not.toBe(0);
    }
  });

  test('a fault that shows only after the game still gives it to the other seat', ({ project }) => {
    const bots = ['node faulty-bot.js echo', STRAIGHT_BOT];
    expect(play(project, { bots, games: 1, options: `${SMALL}&walls=solid` }))
      .toMatchObject([{ winner: 1, snakes: [{ outcome: 'extra' }, { outcome: 'won' }] }]);
  });

  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGKILL']) {
    test(`${signal} leaves no process behind`, async ({ project, processes }) => {
      const run = start({ project, processes }, 'arena', { bots: ['node faulty-bot.js silent'] });
      await expect.poll(() => noted(project)).not.toEqual([]);
      run.child.kill(signal);
      await run.ended;
      await expectNoneLeft(project);
    });
  }

  test('Ctrl+C stops the autopilot in the middle of its game', async ({ project, processes }) => {
    const run = start({ project, processes }, 'arena', {
      bots: [STRAIGHT_BOT], games: 1, options: 'width=64&height=64', flags: ['--autopilot'],
    });
    await expect.poll(() => run.printed.stderr).toContain('Game 1');
    run.child.kill('SIGINT');
    const { status, stdout } = await run.ended;
    expect(stdout).not.toMatch(/autopilot\) +1\/1/);
    expect(status).toBe(130);
  });

  test('a flood on standard error is passed on as plain text, and is not hoarded', async (
    { project, processes },
  ) => {
    const flood = `(yes "$(printf 'a\\033[2Jb')" | head -c 50000000) >&2; touch flooded`;
    const run = start({ project, processes }, 'arena', {
      bots: [`${flood}; ${STRAIGHT_BOT}`], games: 1, flags: ['--timeout', '60000'],
    });
    run.child.stderr.pause();
    await expect.poll(() => existsSync(project.path('flooded')), { timeout: 30_000 }).toBe(true);
    run.child.stderr.resume();
    const { stderr } = await run.ended;
    expect(stderr.slice(0, 14)).toBe('a [2Jb\na [2Jb\n');
    expect(stderr.length).toBeLessThan(5_000_000);
  });

  test('after SIGTERM, a slow reader still gets every finished game', async (
    { project, processes },
  ) => {
    const counting = 'while read -r state; do case $state in *\'"steps":0,\'*) '
      + 'echo 1 >> pids.txt;; esac; echo up; done';
    const run = start({ project, processes }, 'arena', {
      bots: [counting, STRAIGHT_BOT], games: 100_000, flags: ['--json'],
    });
    run.child.stdout.pause();
    await expect.poll(() => noted(project).length, { timeout: 50_000 }).toBeGreaterThan(1000);
    const finished = noted(project).length - 1;
    run.child.kill('SIGTERM');
    await setTimeout(500);
    run.child.stdout.resume();
    const { status, stdout } = await run.ended;
    expect(jsonLines(stdout).length).toBeGreaterThanOrEqual(finished);
    expect(status).toBe(143);
  });

  test('on Windows, taskkill is given only a process that still runs', async (
    { project, processes },
  ) => {
    mkdirSync(project.path('windows'), { recursive: true });
    const taskkill = '#!/bin/sh\necho $2 >> killed.txt\nkill -9 $2\n';
    writeFileSync(project.path('windows/taskkill'), taskkill, { mode: 0o755 });
    const pretend = `Object.defineProperty(process, 'platform', { value: 'win32' })`;
    const { stdout } = await start({ project, processes }, 'arena', {
      bots: ['exit 3', 'echo $$ >> pids.txt; echo nonsense; exec sleep 600'],
      games: 1,
      flags: ['--json'],
      nodeFlags: ['--import', `data:text/javascript,${pretend}`],
      env: { comspec: '/bin/sh', PATH: `${project.path('windows')}:${project.env.PATH}` },
    }).ended;
    expect(jsonLines(stdout)[0].snakes)
      .toMatchObject([{ outcome: 'crashed' }, { outcome: 'rubbish' }]);
    expect(read(project, 'killed.txt')).toBe(read(project, 'pids.txt'));
  });
});
