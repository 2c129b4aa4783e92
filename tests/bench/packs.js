// How long a key could be kept waiting while a pack of 100 levels is opened.

import { level_code } from '../e2e/support/module.js';

/** Level `nth` of a pack: pillars, a gate with its key, a portal and a solution of 500 steps. */
function level(nth, width, height) {
  const rows = Array.from({ length: height }, (_, y) => {
    const isPillar = (x) => y % 4 === 2 && (x + nth) % 5 < 2;
    return Array.from({ length: width }, (_, x) => (isPillar(x) ? '#' : ' ')).join('');
  });
  rows[0] = '@  a  A  1  1'.padEnd(width);
  const edge = '#'.repeat(width + 2);
  const settings = [`name = Level ${nth}`, 'goal = 20', `seed = ${nth}`];
  const field = [edge, ...rows.map((row) => `#${row}#`), edge];
  return [...settings, `solution = ${'DRUL'.repeat(125)}`, 'start', ...field, 'end', ''].join('\n');
}

function pack(width, height) {
  const levels = Array.from({ length: 100 }, (_, nth) => level(nth, width, height));
  return `pack = Hundred\n${levels.join('')}`;
}

/** The longest task of the page, from the drop of `text` until its map has stood a while. */
async function longestTask(lab, text) {
  const page = await lab.game();
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([content], 'pack.txt'));
    return data;
  }, text);
  await lab.browser.startTracing(page, { categories: ['toplevel'] });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await page.locator('#title', { hasText: 'Hundred' }).waitFor();
  await page.waitForTimeout(500);
  const { traceEvents } = JSON.parse(await lab.browser.stopTracing());
  await page.close();
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((event) => event.tdur && mains.includes(threadOf(event)));
  const { dur, tdur } = tasks.reduce((one, other) => (one.tdur > other.tdur ? one : other));
  return `${(dur / 1000).toFixed(0)} ms, of which ${(tdur / 1000).toFixed(0)} on the processor`;
}

export async function* packs(lab) {
  for (const [width, height] of [[27, 25], [78, 64]]) {
    const file = pack(width, height);
    const code = level_code(file);
    for (const [form, text] of [['file', file], ['link', `${lab.host.url}#level=${code}`]]) {
      const name = `100 levels of ${width}×${height}, as a ${form} of ${text.length >> 10} KiB`;
      yield [name, await longestTask(lab, text)];
    }
  }
}
