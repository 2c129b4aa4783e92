// How long the page is busy with the largest files that it takes.

import { crc32 } from 'node:zlib';
import { longReplay } from './long-replay.js';

const MIB = 1 << 20;

/** A backup of about `bytes`: ten scores under each of ever more sets of rules. */
function backup(bytes, code) {
  const lines = [];
  for (let size = 0; size + 200 + code.length < bytes; size += lines.at(-1).length) {
    const [nth, set] = [lines.length, Math.floor(lines.length / 10)];
    const rules = [set % 5, 8 + set % 57, 8 + Math.floor(set / 57) % 57, 0, 0, 1, 0].join('-');
    const [name, value] = [`score.${rules}.${nth}-1`, `${nth + 1},9,20261225,99,${code}`];
    lines.push(`snake.v1.${name}=${value},${crc32(`${name}=${value}`)}\n`);
  }
  return `snake-backup 1\n${lines.join('')}end ${lines.length}\n`;
}

/** Runs in the page. The longest that a timer is kept waiting while `text` is dropped on it. */
async function longestStall(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'file.txt'));
  const shown = () => document.querySelector('.screen').textContent;
  const home = shown();
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  const dropped = performance.now();
  let longest = 0;
  do {
    const began = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 20));
    longest = Math.max(longest, performance.now() - began - 20);
  } while (shown() === home);
  return `${longest.toFixed(0)} ms at most, ${(performance.now() - dropped).toFixed(0)} ms in all`;
}

export async function* limits(lab) {
  const files = {
    'a replay of 10 million steps': longReplay(1e7, { straight: true }),
    'a backup of 1.6 MiB, with replays of 4 KB': backup(1.6 * MIB, longReplay(64_000)),
    'a backup of 16 MiB, with replays of 4 KB': backup(16 * MIB, longReplay(64_000)),
    'a backup of 1.6 MiB, with tiny replays': backup(1.6 * MIB, longReplay(99)),
    'a backup of 16 MiB, with tiny replays': backup(16 * MIB, longReplay(99)),
    'a text of 16 MiB in short lines, refused': 'ab\n'.repeat(16 * MIB / 3),
    'a file of 17 MiB, refused': 'x'.repeat(17 * MIB),
  };
  for (const [name, text] of Object.entries(files)) {
    const page = await lab.game();
    yield [name, await page.evaluate(longestStall, text)];
    await page.close();
  }
}
