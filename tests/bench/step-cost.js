// Main-thread time a step, with the page's own timer running at 80 ms.

import { setTimeout as sleep } from 'node:timers/promises';
import { median, meter } from './lab.js';

const WINDOW = { width: 1280, height: 720 };
const STEP_MS = 80;
const ROUNDS = 9;
const STRETCH_STEPS = 50;
/** Long rows, so that a snake of 600 has a whole stretch to go straight. */
const LONG_FIELD = 'width=64&height=12';

const barePage = (width, height) => `<!doctype html>
<body style="margin: 0; overflow: hidden"><canvas width="${width}" height="${height}"></canvas>
<script>
  const context = document.querySelector('canvas').getContext('2d');
  let step = 0, timer;
  function paint() {
    context.fillStyle = '#000';
    context.fillRect(step % 27 * 16, 64, 16, 16);
    context.fillStyle = '#38f';
    context.fillRect((++step + 4) % 27 * 16, 64, 16, 16);
  }
  window.go = () => timer = setInterval(paint, ${STEP_MS});
  window.halt = () => clearInterval(timer);
</script>`;

/** Runs in the page. The snake winds round the wrapped field, a row at a time. */
function growSnake([options, length]) {
  snake.start(`seed=1&walls=wrap&${options}`);
  while (snake.interval_ms() > 80) snake.key('NumpadAdd');
  let runBegan = 0;
  const nextRow = () => {
    snake.key('ArrowDown');
    snake.tick();
    snake.key('ArrowRight');
    runBegan = snake.state().steps;
  };
  const finishRow = () => {
    const { steps, width } = snake.state();
    for (let step = steps; step < runBegan + width - 1; step++) snake.tick();
    nextRow();
  };
  while (snake.state().body.length < length) finishRow();
  snake.key('Space');

  window.go = () => {
    snake.key('Space');
    if (length > 5) finishRow();
  };
  window.halt = () => {
    if (snake.state().phase !== 'playing') throw new Error('The snake has died.');
    snake.key('Space');
  };
}

/** Microseconds a step, over one stretch. */
async function stretch({ page, read }) {
  await page.evaluate('go()');
  await sleep(4 * STEP_MS);
  const before = await read();
  await sleep(STRETCH_STEPS * STEP_MS);
  const after = await read();
  await page.evaluate('halt()');
  const steps = (after.Timestamp - before.Timestamp) * 1000 / STEP_MS;
  return (after.TaskDuration - before.TaskDuration) * 1e6 / steps;
}

export async function* stepCost(lab) {
  lab.host.upload([
    ['small.html', barePage(800, 480)],
    ['large.html', barePage(WINDOW.width, WINDOW.height)],
  ]);
  const game = async (...setUp) => {
    const page = await lab.game();
    await page.evaluate(growSnake, setUp);
    return page;
  };
  const pages = {
    'bare page, 800×480 canvas': await lab.page('small.html'),
    'bare page, canvas as large as the window': await lab.page('large.html'),
    'classic': await game('', 5),
    'snake of 5': await game(LONG_FIELD, 5),
    'snake of 600': await game(LONG_FIELD, 600),
  };
  const subjects = [];
  for (const [name, page] of Object.entries(pages)) {
    await page.setViewportSize(WINDOW);
    subjects.push({ name, page, read: await meter(page), costs: [] });
  }
  // By turns, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const subject of subjects) subject.costs.push(await stretch(subject));
  }

  for (const { name, costs } of subjects) yield [name, `${median(costs).toFixed(0)} µs a step`];
  const [small, large, classic, short, long] = subjects;
  for (const [one, other] of [[classic, small], [classic, large], [long, short]]) {
    const ratios = one.costs.map((cost, round) => cost / other.costs[round]);
    yield [`${one.name} over ${other.name}`, median(ratios).toFixed(2)];
  }
}
