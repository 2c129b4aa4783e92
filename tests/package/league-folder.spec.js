// A teacher's league: a folder of handed-in bots, and a log for each student.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { EXAMPLES, SMALL, read } from './arena-support.js';
import { expect, test } from './support/fixtures.js';

const CRASHING = `import sys
for step, line in enumerate(sys.stdin):
    print("想一想 \\x1b[31m", step, file=sys.stderr, flush=True)
    print(["up", "left"][step], flush=True)
`;
const READING = `const move = require('node:fs').readFileSync('move.txt', 'utf8');
require('node:readline').createInterface(process.stdin).on('line', () => console.log(move));`;

function handIn(project, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(project.path(`my class/${name}`)), { recursive: true });
    writeFileSync(project.path(`my class/${name}`), text, { mode: 0o755 });
  }
}

function league(project) {
  const flags = ['--out', 'public', '--logs', 'logs', '--json', '--games', '1', '--options', SMALL];
  return project.node(project.command, 'league', 'my class', ...flags);
}

test.describe('a folder of bots', { tag: '@unix' }, () => {
  test.beforeEach(({ project }) => {
    for (const folder of ['my class', 'logs', 'public']) {
      rmSync(project.path(folder), { recursive: true, force: true });
    }
  });

  test('plays with one command, and each student can be told why theirs crashed', ({ project }) => {
    handIn(project, {
      'O\'Hara $(x).PY': read(project, `${EXAMPLES}/bot.py`),
      '._O\'Hara.py': 'what macOS adds to a zip file',
      '小明.py': CRASHING,
      'ada.mjs': read(project, `${EXAMPLES}/bot.mjs`),
      'bo/bot.cjs': READING,
      'bo/move.txt': 'down',
      'cy/bot': '#!/bin/sh\nwhile read -r _; do echo up; done',
      'cy/bot.c': '',
      'di/snake.py': '',
      'notes.txt': 'Due on Friday.',
    });
    const { status, stdout, stderr } = league(project);
    expect(status, stderr).toBe(0);
    expect(stderr.match(/\S+(?= is left out)/g)).toEqual(['class/di', 'class/notes.txt']);
    expect(JSON.parse(stdout).standings).toHaveLength(5);
    const files = ['01-O\'Hara $(x).txt', '02-ada.txt', '03-bo.txt', '04-cy.txt', '05-小明.txt'];
    expect(readdirSync(project.path('logs')).sort()).toEqual(files);

    const logs = files.map((file) => read(project, `logs/${file}`));
    expect(logs.map((log) => log.match(/^Seed 1, seat/gm).length)).toEqual(Array(5).fill(8));
    expect(logs.map((log) => log.includes('crashed'))).toEqual([false, false, false, false, true]);
    expect(logs[4]).toMatch(/It crashed at step 2: it ended with exit code 1\.\nIt was asked 3/);
    expect(logs[4]).toMatch(/\[step 2\]\n想一想 {2}\[31m 2\nTraceback[^]*line 4[^]*IndexError/);
    for (const file of ['index.html', 'games.jsonl']) {
      expect(read(project, `public/${file}`)).not.toMatch(/IndexError|my class/);
    }
  });

  test('a second run replaces the logs, and nothing else', ({ project }) => {
    handIn(project, { 'a.py': CRASHING, 'b.py': CRASHING, 'c.py': CRASHING });
    league(project);
    rmSync(project.path('my class/a.py'));
    writeFileSync(project.path('logs/09-marks.txt'), 'mine');
    expect(league(project).status).toBe(0);
    expect(readdirSync(project.path('logs')).sort())
      .toEqual(['01-b.txt', '02-c.txt', '09-marks.txt']);
    writeFileSync(project.path('logs/01-b.txt'), 'mine');
    expect(league(project))
      .toMatchObject({ status: 2, stderr: expect.stringMatching(/overwrite/) });
    expect(read(project, 'logs/01-b.txt')).toBe('mine');
  });

  test('a subfolder with two bots is refused by name', ({ project }) => {
    handIn(project, { 'a.py': '', 'bo/bot.py': '', 'bo/bot.js': '' });
    expect(league(project))
      .toMatchObject({ status: 2, stderr: expect.stringMatching(/bot.js and .*bot.py/) });
  });
});
