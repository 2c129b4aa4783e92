// Whatever happens to the tabs and their storage, nothing that a screen called stored is missing.

import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBytes } from 'node:crypto';
import { expect, test } from './support/fixtures.js';
import { drop, expectScreen, expectState, reload, screenOf } from './support/game.js';
import { untilPlayable } from './support/page.js';
import { CHROMIUM_FLAGS, findChromium } from './support/programs.js';
import { backupOf, eatFood, obeyFullness, storedValues } from './support/storage.js';

const MISHAPS = 60;
const HEIGHT = 20;

/** Numbers below a bound, the same for the same seed. */
function dice(seed) {
  let state = seed * 7919;
  return (bound) => (state = state * 48_271 % 2_147_483_647) % bound;
}

/** A finished game's row, in the table of a field of that width. */
function rowOf(width, id, score = 10) {
  return `kind=game&id=${id}&time=1&table=0-${width}-${HEIGHT}-0-0-1-0&score=${score}&games=1`;
}

/** Two tabs of one browser. Each game has a field of its own width, and so a best of its own. */
class Player {
  /** The best that a screen has shown for each width, while it warned of nothing. */
  promised = new Map();
  /** A replay's code for each width, by which any tab can be asked for its best. */
  codes = new Map();
  tabs = [];
  isFull = false;

  constructor(context, origin) {
    Object.assign(this, { context, origin });
  }

  async open() {
    const tab = await this.context.newPage();
    tab.on('dialog', (dialog) => dialog.accept());
    await tab.goto('./');
    await untilPlayable(tab);
    return tab;
  }

  bests(tab) {
    return tab.evaluate((codes) =>
      codes.map(([width, code]) => [width, snake.verify(code).best]), [...this.codes]);
  }

  /** Takes the screen at its word, once the browser has answered the tab's writes. */
  async believe(tab) {
    await storedValues(tab);
    const bests = await this.bests(tab);
    if (!/Not saved|blocked/.test(await screenOf(tab))) this.promise(bests);
  }

  promise(bests) {
    for (const [width, best] of bests) {
      this.promised.set(width, Math.max(best, this.promised.get(width) ?? 0));
    }
  }

  /** Returns the best that the screen shows at that very moment, if it warns of nothing. */
  async play(tab, lastKey) {
    const width = 20 + this.codes.size;
    const { code, best, screen } = await tab.evaluate(`
      snake.start('seed=1&width=${width}&height=${HEIGHT}');
      (${eatFood})();
      snake.key('${lastKey}');
      ({ code: snake.replay(), best: snake.state().best, screen: snake.screen_text() })`);
    this.codes.set(width, code);
    return /Not saved|blocked/.test(screen) ? [] : [[width, best]];
  }

  async replace(nth, how) {
    if (how === 'reload') return reload(this.tabs[nth]);
    await this.tabs[nth].close();
    this.tabs[nth] = await this.open();
  }

  async suffer(roll) {
    const nth = roll(2);
    const tab = this.tabs[nth];
    const [lastKey, leaving] = [['Escape', 'Space'][roll(2)], ['reload', 'close'][roll(2)]];
    const mishaps = [
      () => this.play(tab, lastKey).then(() => this.believe(tab)),
      async () => {
        const shown = await this.play(tab, lastKey);
        // Storage that is full can say so only a moment later.
        if (!this.isFull) this.promise(shown);
        await this.replace(nth, leaving);
      },
      () => this.replace(nth, leaving),
      async () => {
        const widths = [...this.codes.keys()];
        const filler = Array.from({ length: roll(2) * 600 }, (_, id) => rowOf(8, `filler-${id}`));
        await drop(tab, backupOf([...widths.map((it) => rowOf(it, `old-${it}`, 20)), ...filler]));
        await expect.poll(() => screenOf(tab)).toMatch(/merged in|storage is full/);
        await this.believe(tab);
        if (roll(2)) await this.replace(nth, leaving);
      },
      async () => {
        this.isFull = !this.isFull;
        await tab.evaluate((isFull) => (localStorage.isFull = isFull || ''), this.isFull);
      },
      async () => {
        if (roll(2)) return this.believe(tab);
        await this.check();
        const devTools = await this.context.newCDPSession(tab);
        const storageTypes = 'indexeddb';
        await devTools.send('Storage.clearDataForOrigin', { origin: this.origin, storageTypes });
        this.promised.clear();
        for (const each of this.tabs) await this.untilTruthful(each);
      },
    ];
    await mishaps[roll(mishaps.length)]();
  }

  /** Waits until the tab shows no more than a new one does, or else warns. */
  async untilTruthful(tab) {
    await expect(async () => {
      const fresh = await this.open();
      const [shown, stored] = [await this.bests(tab), await this.bests(fresh)];
      await fresh.close();
      if (!/Not saved/.test(await screenOf(tab))) expect(shown).toEqual(stored);
    }).toPass({ timeout: 10_000 });
  }

  async check() {
    const fresh = await this.open();
    const stored = new Map(await this.bests(fresh));
    await fresh.close();
    expect([...this.promised].filter(([width, best]) => stored.get(width) < best)).toEqual([]);
  }
}

for (const seed of [1, 2]) {
  test(`two tabs are closed, reloaded, cleared and filled, by seed ${seed}`, async ({
    context, host,
  }) => {
    test.slow();
    await context.addInitScript(obeyFullness);
    const [player, roll] = [new Player(context, host.origin), dice(seed)];
    player.tabs = [await player.open(), await player.open()];
    let promises = 0;
    for (let count = 1; count <= MISHAPS; count++) {
      await player.suffer(roll);
      if (count % 10 === 0) await player.check();
      promises += [...player.promised.values()].filter(Boolean).length;
    }
    expect(promises).toBeGreaterThan(MISHAPS);
  });
}

test('a backup is stored where the data was cleared under an open tab', async ({ page, host }) => {
  const backup = backupOf([rowOf(27, 'only', 50).replace(`-${HEIGHT}-`, '-25-')]);
  await page.goto('./');
  await untilPlayable(page);
  await drop(page, backup);
  await expectState(page, { best: 50 });
  await storedValues(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: host.origin, storageTypes: 'all' });
  await expectState(page, { best: 0 });
  await drop(page, backup);
  await expectScreen(page, 'merged in');
  await reload(page);
  await expectState(page, { best: 50 });
});

test('when the file of one large value is lost, the rest loads and saving goes on', async ({
  playwright, host,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'snake-profile-'));
  async function visit(use) {
    const options = { executablePath: findChromium(), args: CHROMIUM_FLAGS, locale: 'en' };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    const [page] = context.pages();
    await page.goto(`${host.url}?height=${HEIGHT}`);
    await untilPlayable(page);
    await use(page).finally(() => context.close());
  }
  const large = `${rowOf(27, 'large', 90)}&replay=${randomBytes(300_000).toString('base64url')}`;
  const merge = async (page, rows) => {
    await drop(page, backupOf(rows));
    await expectScreen(page, 'merged in');
    await reload(page);
  };
  try {
    await visit((page) => merge(page, [rowOf(27, 'small', 30), large]));
    const paths = readdirSync(profile, { recursive: true });
    const blobs = paths.filter((path) => path.endsWith('.indexeddb.blob'));
    expect(blobs).toHaveLength(1);
    rmSync(join(profile, blobs[0]), { recursive: true });
    await visit(async (page) => {
      await expectScreen(page, 'Some saved data is damaged');
      await expectState(page, { best: 30 });
      await merge(page, [rowOf(27, 'later', 40)]);
      await expectState(page, { best: 40 });
    });
  } finally {
    rmSync(profile, { recursive: true });
  }
});

test('a backup that just fits in memory opens again at the next start', async ({
  playwright, host,
}) => {
  const args = [...CHROMIUM_FLAGS, '--js-flags=--wasm-max-mem-pages=256'];
  const browser = await playwright.chromium.launch({ executablePath: findChromium(), args });
  const page = await browser.newPage({ locale: 'en' });
  const row = (_, id) => `${rowOf(27, id)}&replay=${'A'.repeat(4000)}`;
  const ending = page.getByText(/merged in|stopped on an error/).first();
  let refusals = 0;
  for (let rows = 2000; ; rows -= 100, refusals++) {
    await page.goto(`${host.url}?height=${HEIGHT}`);
    await untilPlayable(page);
    await drop(page, backupOf(Array.from({ length: rows }, row)));
    if (/merged in/.test(await ending.textContent())) break;
  }
  await reload(page);
  await expectState(page, { best: 10 });
  expect(refusals).toBeGreaterThan(0);
  await browser.close();
});
