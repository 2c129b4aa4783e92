// How long a key could be kept waiting while a pack of 100 levels is opened.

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

/** Runs in the page. The longest task from the drop of `text` until its map has stood a while. */
async function longestTask(text) {
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'pack.txt'));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
  let [longest, end, isShown] = [0, performance.now() + 10_000, false];
  for (let before = performance.now(); before < end; before = performance.now()) {
    await nextTask();
    longest = Math.max(longest, performance.now() - before);
    if (!isShown && document.getElementById('page').textContent.startsWith('Hundred')) {
      [isShown, end] = [true, performance.now() + 500];
    }
  }
  if (!isShown) throw new Error('The pack did not open.');
  return `${longest.toFixed(0)} ms at most`;
}

export async function* packs(lab) {
  for (const [width, height] of [[27, 25], [78, 64]]) {
    const file = pack(width, height);
    const author = await lab.game();
    const code = await author.evaluate((text) => window.snake.level_code(text), file);
    await author.close();
    for (const [form, text] of [['file', file], ['link', `${lab.host.url}#level=${code}`]]) {
      const page = await lab.game();
      const name = `100 levels of ${width}×${height}, as a ${form} of ${text.length >> 10} KiB`;
      yield [name, await page.evaluate(longestTask, text)];
      await page.close();
    }
  }
}
