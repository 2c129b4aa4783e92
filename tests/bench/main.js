// Prints the browser's figures in docs/performance.md. Arguments name the parts to run.

import { cpus } from 'node:os';
import { autopilotMoves } from './autopilot-moves.js';
import { Lab } from './lab.js';
import { league } from './league.js';
import { limits } from './limits.js';
import { loading, mini } from './loading.js';
import { memory } from './memory.js';
import { menuKeys } from './menu-keys.js';
import { packs } from './packs.js';
import { puzzles } from './puzzles.js';
import { rivals } from './rivals.js';
import { simulation } from './simulation.js';
import { stepCost } from './step-cost.js';
import { storage } from './storage.js';
import { idleness, intervals } from './timer.js';
import { verification } from './verification.js';

const PARTS = {
  loading,
  mini,
  stepCost,
  menuKeys,
  idleness,
  intervals,
  verification,
  limits,
  packs,
  puzzles,
  memory,
  storage,
  autopilotMoves,
  simulation,
  rivals,
  league,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PARTS).join(', ')}`);

const lab = await Lab.open();
try {
  console.log(`Chromium ${lab.browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of wanted) {
    console.log(`\n${name}`);
    for await (const [figure, value] of PARTS[name](lab)) {
      console.log(`  ${figure.padEnd(56)} ${value}`);
    }
    await lab.closePages();
  }
} finally {
  await lab.close();
}
