// How long three hard rivals think in wasm. A Simulation needs no page, so this runs in Node.

import { readFile, readdir } from 'node:fs/promises';
import init, { Simulation } from '../../www/pkg/snake.js';

const DIST = new URL('../../dist/', import.meta.url);
const SEEDS = [1000, 1001];
const RUNS = 2;
const FIELDS = {
  'classic': 'edition=classic',
  'the rooms': 'maze=5',
  '64×64': 'width=64&height=64',
  '64×64 with wrap and five foods': 'width=64&height=64&walls=wrap&foods=5',
};

/** Processor time, which other programs do not add to. Windows counts it too coarsely for this. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The milliseconds of each step of a round, for as long as all three rivals are in it.
 * @param {string} options
 */
function timeSteps(options) {
  const simulation = new Simulation(`players=0&rivals=3&skill=hard&${options}`);
  const times = [];
  for (let goesOn = true; goesOn && simulation.state().snakes.every(({ alive }) => alive);) {
    const began = cpuMs();
    goesOn = simulation.step();
    times.push(cpuMs() - began);
  }
  simulation.free();
  return times;
}

/**
 * Node also compiles and collects garbage, so a round is played more than once:
 * a step that is slow in itself is slow every time.
 * @param {string} options
 */
function fastestTimes(options) {
  const runs = Array.from({ length: RUNS }, () => timeSteps(options));
  return runs[0].map((_, step) => Math.min(...runs.map((times) => times[step])));
}

export async function* rivals() {
  const file = (await readdir(DIST)).find((name) => name.endsWith('.wasm'));
  await init({ module_or_path: await readFile(new URL(file, DIST)) });
  for (const [name, options] of Object.entries(FIELDS)) {
    const times = SEEDS.flatMap((seed) => fastestTimes(`${options}&seed=${seed}`));
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const figures = `mean ${mean.toFixed(2)} ms, worst ${Math.max(...times).toFixed(2)} ms`;
    yield [`${times.length} steps on ${name}`, figures];
  }
}
