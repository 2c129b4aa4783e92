// What a league takes with a job for each core, against one job.
// It runs the package as last built, installed outside the checkout.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Project } from '../package/support/project.js';

const BOT = 'node node_modules/console-snake/package/examples/bot.mjs';
const BOTS = 16;
const SEEDS = 10;

/** The seconds that the league takes, and its games. */
function timeLeague(project, jobs) {
  const bots = Array(BOTS).fill(['--bot', BOT]).flat();
  const args = ['league', ...bots, '--games', SEEDS, '--jobs', jobs, '--out', 'results'];
  const began = performance.now();
  const run = spawnSync(process.execPath, [project.command, ...args], project.options);
  const seconds = (performance.now() - began) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  return { seconds, games: readFileSync(project.path('results/games.jsonl'), 'utf8') };
}

export async function* league() {
  const project = Project.withTarball();
  try {
    const cores = availableParallelism();
    const [one, all] = [1, cores].map((jobs) => timeLeague(project, jobs));
    if (one.games !== all.games) throw new Error('the games depend on the number of jobs');
    const ratio = (all.seconds / one.seconds).toFixed(2);
    yield [
      `${BOTS} bots at ${SEEDS} seeds, ${cores} jobs over one`,
      `${ratio} (${all.seconds.toFixed(1)} s against ${one.seconds.toFixed(1)} s)`,
    ];
  } finally {
    project.remove();
  }
}
