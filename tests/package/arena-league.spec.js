// `console-snake league`, and its results page.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import {
  GOOD_BOT, STRAIGHT_BOT, arena, argumentsFor, expectNoneLeft, jsonLines, library, noted, play,
  read, start,
} from './arena-support.js';
import { expect, test } from './support/fixtures.js';

/** It turns by a count of all its moves, so its games depend on those that it played before. */
const REMEMBERING_BOT = 'n=0; while read -r _; do n=$((n + 1)); '
  + 'case $((n % 7)) in 0) echo up;; 1|2) echo left;; 3|4) echo down;; *) echo right;; esac; done';
const BROKEN_BOT = 'echo "no such module" >&2; exit 3';

function league(project, { flags = [], out = 'results', ...run }) {
  const args = argumentsFor({ ...run, flags: [...flags, '--out', out] });
  return project.node(project.command, 'league', ...args);
}

test.describe('the league', { tag: '@unix' }, () => {
  test.beforeEach(({ project }) => writeFileSync(project.path('pids.txt'), ''));

  test('each pair plays each seed from both seats, the same with any number of jobs', async (
    { project },
  ) => {
    const { verify } = await library(project);
    const bots = [BROKEN_BOT, REMEMBERING_BOT, GOOD_BOT, STRAIGHT_BOT, REMEMBERING_BOT];
    const names = ['Broken', 'Ann', '小明', 'Straight', 'Bo'];
    const [one, many] = ['1', '8'].map((jobs) => {
      const flags = ['--json', '--seed', '5', '--jobs', jobs];
      const { status, stdout, stderr } = league(project, { bots, names, flags });
      expect(status, stderr).toBe(0);
      expect(stderr).toMatch(/Broken: crashed .* exit code 3\n +no such module/);
      return { ...JSON.parse(stdout), games: jsonLines(read(project, 'results/games.jsonl')) };
    });
    expect(many).toEqual(one);
    expect(arena(project, { bots: [GOOD_BOT], flags: ['--out', 'results'] }).status).toBe(2);

    const { standings, games } = one;
    expect(new Set(games.map((game) => `${game.names} ${game.seed}`)).size).toBe(5 * 4 * 2);
    expect(new Set(games.map(({ seed }) => seed))).toEqual(new Set([5, 6]));
    expect(standings[0].name).toBe('小明');
    expect(standings[4]).toEqual({ name: 'Broken', wins: 0, draws: 0, losses: 16 });
    for (const { name, wins, draws, losses } of standings) {
      expect(games.filter((game) => game.names[game.winner] === name)).toHaveLength(wins);
      expect(wins + draws + losses).toBe(16);
    }

    const { names: seated, ...duel } = games.findLast((game) => `${game.names}` === 'Straight,小明');
    expect(verify(duel.replay).snakes.map(({ name }) => name)).toEqual(seated);
    const again = { bots: [STRAIGHT_BOT, GOOD_BOT], names: seated, games: 1 };
    expect(play(project, { ...again, flags: ['--seed', String(duel.seed)] })).toEqual([duel]);
  });

  test('equal bots are too close to call, and a broken one is not', ({ project }) => {
    for (const folder of ['ann', 'bo']) {
      mkdirSync(project.path(folder), { recursive: true });
      writeFileSync(project.path(`${folder}/bot.sh`), STRAIGHT_BOT);
    }
    const bots = ['sh ann/bot.sh', 'KEY=a.b sh "./bo/bot.sh"', './cy.py'];
    const { stdout } = league(project, { bots, games: 11 });
    expect(stdout).toMatch(/^1 +ann .*\n1 +bo .*\n3 +cy +0.0 +0 +0 +44 +crashed 44$/m);
    expect(stdout).toContain('Too close to call: ann ≈ bo\n');
  });

  test('a name tells whose bot it is, however the class has named its files', ({ project }) => {
    const names = {
      'true "class/O\'Brien.py"': 'O\'Brien',
      'true class/Li\\ Na/main.py': 'Li Na',
      'true eve/src/main.py': 'eve',
      'cd "class/Ben Wu/" && true bot.py': 'Ben Wu',
      'true snake_bot_final_alice.py': 'alice',
      'true snake_bot_final_bob.py': 'bob',
      'true class\\小明.js': '小明',
    };
    const flags = ['--json'];
    const { stdout, stderr } = league(project, { bots: Object.keys(names), games: 1, flags });
    expect(JSON.parse(stdout).standings.map(({ name }) => name)).toEqual(Object.values(names));
    expect(stderr).toContain('eve is true eve/src/main.py');
  });

  test('a bot that never answers is not waited for in every game', async ({ project }) => {
    const { stdout, stderr } = league(project, {
      bots: ['node faulty-bot.js silent', STRAIGHT_BOT, STRAIGHT_BOT, STRAIGHT_BOT],
      games: 1,
      flags: ['--json'],
    });
    expect(JSON.parse(stdout).standings[3]).toMatchObject({ name: 'faulty-bot', losses: 6 });
    expect(stderr).toMatch(/silent .* flush/);
    // It was started for its first two games alone, with a child each time.
    expect(noted(project)).toHaveLength(4);
    await expectNoneLeft(project);
  });

  test('Ctrl+C keeps the games so far, and leaves no process', async ({ project, processes }) => {
    league(project, { bots: [STRAIGHT_BOT, STRAIGHT_BOT], out: 'stopped' });
    const finished = read(project, 'stopped/games.jsonl');
    const { child, ended } = start({ project, processes }, 'league', {
      bots: [STRAIGHT_BOT, 'node faulty-bot.js'],
      games: 10_000,
      flags: ['--json', '--out', 'stopped'],
    });
    // The second meeting has begun.
    await expect.poll(() => noted(project).length).toBeGreaterThan(2);
    process.kill(-child.pid, 'SIGINT');
    const { status, stdout, stderr } = await ended;
    expect(read(project, `${stderr.match(/stopped.earlier-\w+/)}/games.jsonl`)).toBe(finished);
    const { played, planned } = JSON.parse(stdout);
    const games = jsonLines(read(project, 'stopped/games.jsonl'));

    expect({ status, planned }).toEqual({ status: 130, planned: 20_000 });
    expect(played).toBeGreaterThanOrEqual(20);
    expect(games).toHaveLength(played);
    expect(games.flatMap(({ snakes }) => snakes).filter(({ detail }) => detail)).toEqual([]);
    await expectNoneLeft(project);
  });

  test('a mistake is named before any bot starts, and no file is overwritten', ({ project }) => {
    const bots = ['node faulty-bot.js', 'node faulty-bot.js'];
    const site = read(project, 'index.html');
    const mistakes = [
      { run: { bots: bots.slice(1) }, message: /2 to 64/ },
      { run: { bots: Array(65).fill('true') }, message: /2 to 64/ },
      { run: { bots, options: 'rivals=1' }, message: /rivals/ },
      { run: { bots, games: 100_001 }, message: /200000 games/ },
      { run: { bots, flags: ['--jobs', '0'] }, message: /--jobs/ },
      { run: { bots, flags: ['--name', 'Cy', '--bot', 'true'] }, message: /Cy is ambiguous/ },
      { run: { bots: [], flags: ['--bot', 'a', '--name', 'Bo', '--bot', 'b'] }, message: /ambig/ },
      { run: { bots, flags: ['--logs', 'never/logs'] }, message: /outside --out/ },
      { run: { bots, flags: ['bot.py'] }, message: /"bot.py" is no folder/ },
      { run: { bots, flags: ['--url', 'http://127.0.0.1:9/move'] }, message: /without .*move/ },
      { run: { bots, out: '.' }, message: /overwrite index.html/ },
      { run: { bots, out: 'package.json' }, message: /folder/ },
    ];
    for (const { run, message } of mistakes) {
      expect(league(project, { out: 'never', ...run }))
        .toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    }
    expect(noted(project)).toEqual([]);
    expect(read(project, 'index.html')).toBe(site);
    expect(existsSync(project.path('never'))).toBe(false);
  });

  test('the page shows the results and each game, from disk and from a host', async (
    { project, page, host },
  ) => {
    const names = ['</script><b>$&', 'Ann', 'Bo', 'Broken'];
    const bots = [GOOD_BOT, STRAIGHT_BOT, STRAIGHT_BOT, BROKEN_BOT];
    league(project, { bots, names, games: 3, flags: ['--timeout', '5000'] });
    const games = jsonLines(read(project, 'results/games.jsonl'));
    host.files.set('/results/index.html', read(project, 'results/index.html'));
    const viewer = page.getByRole('dialog');
    const expectAccessible = async () =>
      expect((await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze()).violations)
        .toEqual([]);

    await page.goto(`${host.origin}/results/`);
    await expect(page.getByRole('rowheader')).toHaveText([names[0], 'Ann≈', 'Bo', 'Broken']);
    await expect(page.getByRole('heading', { level: 2 }).first())
      .toHaveText(`${names[0]} is clearly ahead of all the others.`);
    await expect(page.getByText('the shorter snake loses')).toBeVisible();
    await expectAccessible();
    await page.getByRole('link', { name: 'crashed ×18' }).click();
    await expect(page.getByText('18 of 36 games')).toBeVisible();
    await page.getByRole('link', { name: 'Watch' }).first().click();
    await expect(viewer).toContainText('It crashed: it ended with exit code 3');
    await expectAccessible();
    await page.goBack();
    await expect(viewer).toBeHidden();

    await page.goto(pathToFileURL(project.path('results/index.html')).href);
    await page.getByRole('link', { name: 'Who beat whom' }).click();
    await expect(page.getByTitle(/^Ann against Bo:.*Too close to call/)).toBeVisible();
    await page.getByTitle(`${names[0]} against Ann`).click();
    await page.getByRole('link', { name: 'Watch' }).first().click();
    const [{ steps, winner, replay }] = games;
    await page.keyboard.press('End');
    await expect(viewer).toContainText(`Seed 1, step ${steps} of ${steps}`);
    await expect(viewer.getByRole('heading'))
      .toHaveText([`${names[winner]} wins`, names[0], 'Ann']);

    const again = (await viewer.locator('code').textContent())
      .replace('…', GOOD_BOT).replace('…', STRAIGHT_BOT);
    expect(again).toContain('--timeout 5000');
    expect(JSON.parse(project.shell(`${again} --json`)).replay).toBe(replay);

    await page.keyboard.press('ArrowLeft');
    await expect(viewer).toContainText(`step ${steps - 1} of`);
    await page.keyboard.press('Home');
    const { Simulation } = await library(project);
    const [x, y] = new Simulation('width=10&height=10&players=2&seed=1').state().body[0];
    await viewer.getByLabel('Coordinates').selectOption('y down');
    await expect(viewer.getByRole('listitem').first()).toContainText(`head at (${x}, ${y})`);
    await viewer.getByLabel('Coordinates').selectOption('y up (Battlesnake)');
    await expect(viewer.getByRole('listitem').first()).toContainText(`head at (${x}, ${9 - y})`);

    // The page makes this replay from the moves that it shows, so they are the game's.
    await viewer.getByRole('link', { name: 'Open the replay in Snake' }).click();
    await page.waitForFunction(() => window.snake);
    expect(await page.evaluate(() => snake.replay())).toBe(replay);
  });
});
