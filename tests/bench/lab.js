// A browser and a host for the built site, and the sums that the benchmarks share.

import { chromium } from '@playwright/test';
import { Host } from '../e2e/support/host.js';
import { CHROMIUM_FLAGS, findChromium } from '../e2e/support/programs.js';

export class Lab {
  static async open() {
    const lab = new Lab();
    lab.host = await Host.servingDist();
    // Isolation gives `performance.now` steps of 5 µs in place of 100.
    lab.host.headers = {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    };
    lab.browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
    return lab;
  }

  /** A page with storage of its own. `prepare` runs in it before its own script. */
  async page(address, prepare = () => {}) {
    const viewport = { width: 1366, height: 768 };
    const page = await this.browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
    await page.addInitScript(prepare);
    await page.goto(this.host.url + address);
    return page;
  }

  async game(prepare) {
    const page = await this.page('', prepare);
    await page.waitForFunction(() => 'snake' in window);
    return page;
  }

  async closePages() {
    for (const context of this.browser.contexts()) await context.close();
  }

  async close() {
    await this.browser.close();
    await this.host.stop();
  }
}

/** Leaves the module's raw exports in `window.core`. For `Lab.game`. */
export function exposeCore() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    window.core = result.instance.exports;
    return result;
  };
}

/** A function that reads Chromium's counters for `page`. Durations are the thread's own time. */
export async function meter(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async ({ afterCollecting = false } = {}) => {
    if (afterCollecting) await devTools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function ratio(time, base) {
  return `${(time / base).toFixed(2)}× (${time.toFixed(2)} ms against ${base.toFixed(2)})`;
}
