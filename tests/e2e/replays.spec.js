// A replay's ways out of the page, and back in.

import { expect, test } from './support/fixtures.js';
import {
  PHONE, button, click, clipboard, drop, eat, expectPage, expectScreen, expectState, field,
  openGame, paste, press, readFixture, reload, start, tap, wait,
} from './support/game.js';
import { DIST } from './support/host.js';
import { stateOf, untilPlayable } from './support/page.js';

const SAMPLE = JSON.parse(readFixture('replays.jsonl').split('\n')[0]);

/** Seeks to the end, and compares it with the sample's. */
async function expectSample(page) {
  await expectScreen(page, `Score: ${SAMPLE.state.score} Length`);
  for (let leap = 0; leap < 20; leap++) await press(page, 'ArrowDown');
  await expectState(page, { ...SAMPLE.state, best: 0 });
}

const WAYS_IN = {
  link: (page) => page.goto(`${page.url()}#replay=${SAMPLE.code}`),
  async paste(page) {
    const message = `Look (https://example.org/#replay=${SAMPLE.code.replace(/.{40}/g, '$&\n ')}).`;
    await paste(page, message);
  },
  drop: (page) => drop(page, `\ufeff${SAMPLE.code}\r\n`),
  async picker(page) {
    await click(page, 'Settings');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open a')]);
    await picker.setFiles({ name: 'a', mimeType: 'text/plain', buffer: Buffer.from(SAMPLE.code) });
  },
};

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

for (const [way, open] of Object.entries(WAYS_IN)) {
  test(`a replay opens by ${way}`, async ({ page }) => {
    // The other tests here run on the site, which has the same script.
    await openGame(page, `${DIST}snake.html`);
    await open(page);
    await expectSample(page);
  });
}

test('a finished game is a link and a file, and the link replays it', async ({ page, host }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await eat(page, 2);
  await wait(page, 6000);
  const ending = await stateOf(page);
  await press(page, 'v o');
  await click(page, 'Copy the link');
  // Whoever wants no nickname still gets the link.
  await press(page, 'Enter');
  await expectScreen(page, 'Copied.');
  const link = await clipboard(page);
  const [address, code] = link.split('#replay=');
  expect(address).toBe(host.url);

  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save as')]);
  expect((await (await download.createReadStream()).toArray()).join('')).toBe(`${code}\n`);

  await page.goto(link);
  await expectState(page, { phase: 'playing', steps: 0 });
  await wait(page, 200 * ending.steps);
  expect(await stateOf(page)).toEqual(ending);
});

test('a nickname puts a game in the table of a friend', async ({ page, browser }) => {
  await openGame(page);
  await start(page, 'seed=1');
  await eat(page, 2);
  await wait(page, 6000);
  await click(page, 'Share');
  await field(page, 'Nickname').fill('小明');
  await click(page, 'Share');
  await expectScreen(page, 'Copied.');

  const friend = await browser.newPage();
  await openGame(friend, (await clipboard(page)).split(' ').at(-1));
  await click(friend, 'Back', 'Scores', 'Friends', 'Classic');
  await expectScreen(friend, '小明 Score: 20');
  await friend.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the tap that asks for a nickname leaves the field ready for it', async ({ page }) => {
    await openGame(page);
    await start(page, 'seed=1');
    await wait(page, 6000);
    await tap(page, 'Share');
    await page.keyboard.type('Ann\n');
    await expectScreen(page, 'Copied.');
    await page.goto('./');
    await untilPlayable(page);
    await tap(page, 'Settings');
    await expectScreen(page, 'Nickname: Ann');
  });
});

test('the share sheet is offered where there is one', async ({ page, host }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await openGame(page, `./#replay=${SAMPLE.code}`);
  await press(page, 'Enter r');
  const { score, body } = SAMPLE.state;
  const line = `Snake (Classic). Score: ${score}  Length: ${body.length}.`;
  const code = await page.evaluate(() => snake.replay());
  expect(await page.evaluate(() => window.shared))
    .toEqual({ text: `${line} Can you beat it? ${host.url}#replay=${code}` });
});

test.describe('with the clipboard closed', () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.clipboard));

  test('a field gives a long link whole, and another takes it', async ({ page, host }) => {
    await openGame(page);
    const { code, score } = await page.evaluate(() => {
      snake.start('seed=1&pilot=auto');
      while (snake.state().steps < 6000) snake.tick();
      snake.key('Escape');
      return { code: snake.replay(), score: snake.state().score };
    });
    const link = `${host.url}#replay=${code}`;
    expect(link.length).toBeGreaterThan(2000);
    await wait(page, 2000);
    await press(page, 'v o');
    await click(page, 'Copy the link');
    await expect(page.getByRole('textbox', { name: 'Copy this' })).toHaveValue(link);
    await press(page, 'ControlOrMeta+c Escape');
    await expectPage(page, 'Replay');
    await expectScreen(page, 'Copy the link');

    await reload(page);
    await click(page, 'Settings', 'Paste a link');
    await expect(page.getByRole('textbox', { name: 'Paste it here' })).toBeFocused();
    await press(page, 'ControlOrMeta+v Enter');
    await expectScreen(page, `Score: ${score} Length`);
    expect(await page.evaluate(() => snake.replay())).toBe(code);
  });

  test('a field that is cancelled opens nothing, and gives the focus back', async ({ page }) => {
    await openGame(page);
    await click(page, 'Settings', 'Paste a link');
    await page.getByRole('textbox').fill(SAMPLE.code);
    await click(page, 'Cancel');
    await expectPage(page, 'Settings');
    await expect(button(page, 'Paste a link')).toBeFocused();
  });
});

test('a race begun from a link survives a reload, ghost and all', async ({ page }) => {
  await openGame(page, `./#replay=${SAMPLE.code}`);
  await click(page, 'Race');
  await eat(page, 1);
  await reload(page);
  await expectState(page, { phase: 'paused', score: 10 });
  await expectScreen(page, `Score to beat: ${SAMPLE.state.score}`);
});

for (const [code, cause] of [
  [SAMPLE.code.slice(0, -9), 'cut short'],
  [SAMPLE.code.replace('AQEA', 'AQEB'), 'damaged or was altered'],
]) {
  test(`a link that is ${cause} says so`, async ({ page }) => {
    await openGame(page, `./#replay=${code}`);
    await expectScreen(page, `Cannot open it: it is ${cause}.`);
    await expectState(page, { phase: 'menu' });
  });
}

test('a file over the limit is refused', async ({ page }) => {
  await openGame(page);
  await drop(page, 40 << 20);
  await expectScreen(page, 'the file is too large, over 16 MiB');
});

test('a link opened in a background tab waits to be started', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await openGame(page, `./#replay=${SAMPLE.code}`);
  await expectState(page, { phase: 'paused', steps: 0 });
});

test('with reduced motion a replay waits to be started', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, `./#replay=${SAMPLE.code}`);
  await expectState(page, { phase: 'paused', steps: 0 });
});

test.describe('where it is already tomorrow in Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });
  test('the daily challenge and its link have the local date', async ({ page, host }) => {
    await openGame(page, './');
    await page.clock.setSystemTime('2027-01-01T05:00:00Z');
    await click(page, 'Today', 'Th 31', 'Daily challenge', 'Copy the link');
    await expectScreen(page, 'Copied.');
    const link = await clipboard(page);
    expect(link).toBe(`${host.url}?challenge=2026-12-31`);
  });
});
