// How true the timer runs, and that nothing runs without it.

import { setTimeout as sleep } from 'node:timers/promises';
import { installSpy } from '../e2e/support/spy.js';

const STEPS = 300;
const STILL_SECONDS = 5;

export async function* idleness(lab) {
  const page = await lab.game(installSpy);
  const count = () => page.evaluate(() => spy.wakeUps + spy.paints + spy.clears);
  for (const [screen, keys] of [['menu', []], ['paused', ['Enter', 'Enter', 'Space']]]) {
    for (const key of keys) await page.keyboard.press(key);
    const { phase } = await page.evaluate(() => snake.state());
    if (phase !== screen) throw new Error(`The phase is ${phase}, and not ${screen}.`);
    await sleep(500);
    const before = await count();
    await sleep(STILL_SECONDS * 1000);
    const events = await count() - before + await page.evaluate(() => spy.intervals.size);
    yield [`timers, frames and paints in ${STILL_SECONDS} s, ${screen}`, events];
  }
}

/** Runs in the page, and notes the time of every tick. */
function watchTicks() {
  const setInterval = window.setInterval;
  window.ticks = [];
  window.setInterval = (tick, delay) => setInterval(() => {
    window.ticks.push(performance.now());
    tick();
  }, delay);
}

export async function* intervals(lab) {
  for (const wanted of [200, 50, 20]) {
    const page = await lab.game(watchTicks);
    await page.evaluate((wanted) => {
      snake.start('edition=record&walls=wrap&seed=1');
      while (snake.interval_ms() > wanted) snake.key('NumpadAdd');
    }, wanted);
    await sleep((STEPS + 5) * wanted * 1.1);
    const ticks = await page.evaluate(() => window.ticks);
    const mean = (ticks[STEPS + 1] - ticks[1]) / STEPS;
    const error = (mean / wanted - 1) * 100;
    yield [`mean interval at ${wanted} ms`, `${mean.toFixed(3)} ms, ${error.toFixed(3)}% off`];
    await page.close();
  }
}
