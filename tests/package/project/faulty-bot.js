// `node faulty-bot.js FAULT` goes round in a small square, and commits FAULT at its third step.
// It starts a child that would never end, and notes both in pids.txt.

import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const FAULTS = {
  slow: () => {},
  crashed: () => process.exit(3),
  rubbish: () => console.log('thinking…'),
  endless: () => process.stdout.write('x'.repeat(100_000)),
};
const TURNS = { right: 'down', down: 'left', left: 'up', up: 'right' };

const child = spawn('sleep', ['600'], { stdio: 'ignore' });
appendFileSync('pids.txt', `${process.pid}\n${child.pid}\n`);
process.on('SIGTERM', () => {});

const fault = process.argv[2];
for await (const line of createInterface({ input: process.stdin })) {
  const { steps, snakes, you } = JSON.parse(line);
  if (fault === 'silent') continue;
  const { heading } = snakes[you];
  if (steps === 2 && fault in FAULTS) FAULTS[fault]();
  else console.log(steps % 2 === 0 ? TURNS[heading] : heading);
}
