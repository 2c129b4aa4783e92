// The examples in docs/scripting.md, run as they are printed.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { expectState, openGame, press, start, untilCanvasFits, wait } from './support/game.js';
import { storedValues } from './support/storage.js';
import { stateOf } from './support/page.js';

const ROOT = new URL('../../', import.meta.url);
const [BOT, NODE_PROGRAM] = readFileSync(new URL('docs/scripting.md', ROOT), 'utf8')
  .match(/(?<=```js\n).*?(?=\n```)/gs);

test('the ten-line bot eats, and leaves no timer behind', async ({ page }) => {
  expect(BOT.split('\n').length).toBeLessThanOrEqual(10);
  await openGame(page);
  await page.evaluate(`{${BOT}}`);
  await wait(page, 600_000);
  const { phase, score } = await stateOf(page);
  expect(phase).toBe('over');
  expect(score).toBeGreaterThanOrEqual(200);
  expect(await page.evaluate(() => spy.intervals.size)).toBe(0);
});

test('the module runs in Node', () => {
  const options = { cwd: ROOT, input: NODE_PROGRAM, encoding: 'utf8' };
  const printed = execFileSync(process.execPath, ['--input-type=module'], options);
  expect(printed).toBe('won with 760 points\n');
});

test('the module runs in a worker, with memory in place of storage', async ({ page, host }) => {
  const files = ['snake.js', 'snake_bg.wasm'];
  host.upload(files.map((name) => [`pkg/${name}`, readFileSync(new URL(`www/pkg/${name}`, ROOT))]));
  host.upload([['bot.js', `
    import init, { key, start, state, tick } from './pkg/snake.js';
    await init();
    start('seed=2026&foods=5');
    key('ArrowDown');
    tick();
    key('Escape');
    start('foods=5');
    postMessage(state().best);
  `]]);
  await openGame(page);
  const best = await page.evaluate(() => new Promise((resolve) => {
    new Worker('bot.js', { type: 'module' }).onmessage = ({ data }) => resolve(data);
  }));
  expect([best, await storedValues(page)]).toEqual([10, []]);
});

test('window.snake repaints and keeps the timer right', async ({ page }) => {
  const after = (call) => page.evaluate(`{
    const before = spy.paints;
    ${call};
    [spy.paints > before, spy.intervals.size, snake.interval_ms()];
  }`);
  await openGame(page);
  await start(page, 'seed=2');
  await untilCanvasFits(page);
  await press(page, 'Escape');
  expect(await after('snake.start()')).toEqual([true, 1, 200]);
  expect(await after('snake.tick()')).toEqual([true, 1, 200]);
  expect(await after('snake.key("Space")')).toEqual([true, 0, 0]);
  await expect(start(page, 'maze=9')).rejects.toThrow('Bad option: maze=9');
  await expectState(page, { phase: 'paused', steps: 1 });
});
