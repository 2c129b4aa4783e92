// `node faulty-bot.js FAULT` goes round in a small square, and commits FAULT at its third step.
// With `once` after that, only its first process does, and the later ones go straight on.
// It starts a child that would never end and that holds its output, and notes both in pids.txt.

import { spawn } from 'node:child_process';
import { appendFileSync, closeSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

const [fault, how] = process.argv.slice(2);
const isCured = how === 'once' && readFileSync('pids.txt', 'utf8') !== '';
let thinkingMs = 0;

const FAULTS = {
  slow: () => {},
  crashed: () => process.exit(3),
  closed: () => closeSync(1),
  rubbish: () => console.log('thinking…'),
  endless: () => process.stdout.write('x'.repeat(100_000)),
  twice: (move) => console.log(`${move}\n${move}`),
  remark: (move) => console.log(`${move}\nthat was close`),
  // From here on, each line comes alone and after a question, just as an answer would.
  async echo(move) {
    console.log(move);
    thinkingMs = 100;
    await setTimeout(2 * thinkingMs);
    console.log(move);
  },
};
const TURNS = { right: 'down', down: 'left', left: 'up', up: 'right' };

const output = fault === 'closed' ? 'ignore' : 'inherit';
const child = spawn('sleep', ['600'], { stdio: ['ignore', output, 'ignore'] });
appendFileSync('pids.txt', `${process.pid}\n${child.pid}\n`);
process.on('SIGTERM', () => {});

for await (const line of createInterface({ input: process.stdin })) {
  const { steps, snakes, you } = JSON.parse(line);
  if (fault === 'silent' && !isCured) continue;
  if (thinkingMs > 0) await setTimeout(thinkingMs);
  const { heading } = snakes[you];
  const move = steps % 2 === 0 && !isCured && !thinkingMs ? TURNS[heading] : heading;
  if (steps === 2 && fault in FAULTS && !isCured) await FAULTS[fault](move);
  else console.log(move);
}
