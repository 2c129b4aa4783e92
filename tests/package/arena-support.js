// What the tests of the arena and the league share.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from './support/fixtures.js';

export const EXAMPLES = 'node_modules/console-snake/package/examples';
export const GOOD_BOT = `node ${EXAMPLES}/bot.mjs`;
export const STRAIGHT_BOT = 'while read -r _; do echo null; done';
export const SMALL = 'width=10&height=10';

/** A bot is a command, or the address of a server. */
export function argumentsFor({ bots, names = [], games = 2, options = SMALL, flags = [] }) {
  return [
    ...names.flatMap((name) => ['--name', name]),
    ...bots.flatMap((bot) => [bot.startsWith('http') ? '--url' : '--bot', bot]),
    '--games', String(games), '--options', options, ...flags,
  ];
}

/** Starts the installed command. `ended` resolves with its status and all that it printed. */
export function start({ project, processes }, subcommand, run) {
  const args = [...run.nodeFlags ?? [], project.command, subcommand, ...argumentsFor(run)];
  const env = { ...project.env, ...run.env };
  const child = processes.start(process.execPath, args, { ...project.options, env, stdio: 'pipe' });
  const printed = { stdout: '', stderr: '' };
  for (const name of Object.keys(printed)) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  }
  const ended = new Promise((resolve) => {
    child.on('close', (status) => resolve({ status, ...printed }));
  });
  return { child, printed, ended };
}

export function arena(project, run) {
  return project.node(project.command, 'arena', ...argumentsFor(run));
}

/** The games of a run of the arena with --json, which must succeed. */
export function play(project, { flags = [], ...run }) {
  const { status, stdout, stderr } = arena(project, { ...run, flags: ['--json', ...flags] });
  expect(status, stderr).toBe(0);
  return jsonLines(stdout);
}

export function jsonLines(text) {
  return text.trim().split('\n').map((line) => JSON.parse(line));
}

export function read(project, file) {
  return readFileSync(project.path(file), 'utf8');
}

export function library(project) {
  return import(pathToFileURL(project.path('node_modules/console-snake/package/build/index.js')));
}

/** The processes that faulty-bot.js has noted. */
export function noted(project) {
  return read(project, 'pids.txt').split('\n').filter(Boolean);
}

export async function expectNoneLeft(project) {
  expect(noted(project)).not.toEqual([]);
  // A zombie has ended, and only waits for the system to notice.
  const running = () => spawnSync('ps', ['-o', 'stat=', '-p', noted(project).join()])
    .stdout.toString().match(/^\s*[^Z\s]/gm);
  await expect.poll(running).toBe(null);
}
