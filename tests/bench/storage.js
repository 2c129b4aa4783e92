// What years of stored play, a long game and a huge ghost cost, against empty storage.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { chromium } from '@playwright/test';
import { Host } from '../e2e/support/host.js';
import { CHROMIUM_FLAGS, findChromium } from '../e2e/support/programs.js';
import { eatFood, replaceDatabase } from '../e2e/support/storage.js';
import { median, ratio } from './lab.js';
import { slowDown } from './loading.js';

const ROUNDS = 5;
const STORED = 10_000;
const FEW = 100;
const GAMES = 5;
const FOODS = 12;
const KEYS = Array(4).fill(['ArrowDown', 'ArrowUp']).flat();
/** Only the scores show this. */
const TOTALS = /Games:? \d/;
const CLASSIC = [0, 27, 25, 0, 0, 1, 0];

/** Games of about 60 foods, as values of the database. Half are in one table. */
function valuesOfGames(count) {
  const replay = codeWithInputs(150);
  return Object.fromEntries(Array.from({ length: count }, (_, nth) => {
    const table = nth % 2 ? CLASSIC : CLASSIC.with(1, 8 + nth % 57).with(2, 8 + nth % 19);
    const row = new URLSearchParams({
      kind: 'game', id: `19a37d57bf08119f-${nth}`, time: 1.7e12 + nth, table: table.join('-'),
      date: '2026-01-01', steps: 1200, score: nth * 7919 % 900, games: 1, foods: 60, length: 65,
      replay,
    });
    return [`v4.${row.get('id')}.${crc32(String(row))}`, String(row)];
  }));
}

/** `classic` on seed 1 after one step, with so many presses of the speed keys before it. */
function codeWithInputs(presses) {
  const [FASTER, SLOWER] = [2, 3];
  const header = Buffer.from([1, 1, ...CLASSIC, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]);
  const body = Buffer.concat([header, Buffer.alloc(presses, Buffer.from([FASTER, SLOWER]))]);
  const sealed = Buffer.concat([Buffer.alloc(3), body, Buffer.alloc(4)]);
  sealed.writeUIntBE(body.length, 0, 3);
  sealed.writeUInt32BE(crc32(sealed.subarray(0, -4)), sealed.length - 4);
  return `SnkR${sealed.toString('base64url')}`;
}

function unfinished([replay, ghost]) {
  const row = `kind=game&id=1-1&time=1&unfinished=1&table=${CLASSIC.join('-')}&date=2026-01-01`
    + `&steps=1&replay=${replay}${ghost ? `&ghost=${ghost}` : ''}`;
  return { [`v4.1-1.${crc32(row)}`]: row };
}

/** Runs in the page, before the game. Notes how long each key takes. */
function watch() {
  let snake;
  Object.defineProperty(window, 'snake', {
    get: () => snake,
    set(value) {
      snake = value;
      window.playableAt = performance.now();
      // The game's own listeners are in place, so this one runs after them.
      addEventListener('keydown', () => window.keyTimes.push(performance.now() - window.keyAt));
    },
  });
  window.keyTimes = [];
  addEventListener('keydown', () => window.keyAt = performance.now(), { capture: true });
}

/** Milliseconds for each step that eats, and for the one that hits the wall. */
function playAndDie(page, options) {
  return page.evaluate(`(${timeGame})(${eatFood}, ${JSON.stringify({ foods: FOODS, options })})`);
}

/** Runs in the page. */
function timeGame(eat, { foods, options }) {
  if (options) snake.start(options);
  else snake.key('Space');
  let lastTime;
  const timedTick = () => {
    const began = performance.now();
    snake.tick();
    lastTime = performance.now() - began;
  };
  const foodTimes = [];
  while (foodTimes.length < foods) {
    eat(timedTick);
    foodTimes.push(lastTime);
  }
  while (snake.state().phase === 'playing') timedTick();
  return { foodTimes, endTime: lastTime };
}

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.snake);
}

/** From the start of the navigation until the game can be played. */
async function timeStartUp(page) {
  await reload(page);
  return page.evaluate(() => window.playableAt);
}

/** Reloads `page` with these values and no others. */
async function reloadWith(page, values) {
  const address = page.url();
  await page.goto(new URL('notices.txt', address).href);
  await page.evaluate(replaceDatabase, { values, version: 2 });
  await page.goto(address);
  await page.waitForFunction(() => window.snake);
  return page;
}

async function choose(page, names) {
  for (const name of names) await page.getByRole('button', { name }).first().dispatchEvent('click');
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function timeKeys(page) {
  await page.evaluate(() => window.keyTimes = []);
  await press(page, KEYS);
  const times = await page.evaluate(() => window.keyTimes);
  if (times.length !== KEYS.length) throw new Error('A key was not timed.');
  return times;
}

/** The lowest decile, since whatever else the machine does can only add to a time. */
function typical(times) {
  return times.toSorted((one, other) => one - other)[Math.floor(times.length / 10)];
}

/** Typical times, in milliseconds. The pages take turns, so that all meet the same noise. */
async function measure(pages) {
  const samples = pages.map(() => ({ startUp: [], home: [], scores: [], food: [], end: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [nth, page] of pages.entries()) {
      const { startUp, home, scores, food, end } = samples[nth];
      startUp.push(await timeStartUp(page));
      home.push(...await timeKeys(page));
      await choose(page, [/^Scores/]);
      const text = await page.evaluate(() => snake.screen_text());
      if (!TOTALS.test(text)) throw new Error(`These are not the scores:\n${text}`);
      scores.push(...await timeKeys(page));
      for (let game = 0; game < GAMES; game++) {
        // Each game has rules of its own, so that each sets a record.
        const options = `seed=1&width=${28 + round}&height=${26 + game}`;
        const { foodTimes, endTime } = await playAndDie(page, options);
        food.push(...foodTimes);
        end.push(endTime);
      }
    }
  }
  const summarize = ([name, times]) => [name, typical(times)];
  return samples.map((sample) => Object.fromEntries(Object.entries(sample).map(summarize)));
}

export async function* storage(lab) {
  const profiles = [{}, valuesOfGames(STORED)];
  const pages = [];
  for (const values of profiles) pages.push(await reloadWith(await lab.game(watch), values));
  const [empty, full] = await measure(pages);
  const names = {
    home: 'a key on the home page',
    scores: 'a key on the scores',
    food: 'a food',
    end: 'the end of a game',
    startUp: 'start-up, with nothing to wait for',
  };
  for (const [figure, name] of Object.entries(names)) {
    yield [`${STORED} games: ${name}`, ratio(full[figure], empty[figure])];
  }
  await lab.closePages();
  yield [`opening Scores with ${STORED} games, over ${FEW}`, await openingScores(lab)];
  await lab.closePages();
  yield [`${STORED} games: start-up on slow 4G`, await slowStartUps(profiles)];
  yield* longGames(lab);
}

/** Runs in the page, at the home page. The time includes the layout. */
function timeScores() {
  const button = [...document.querySelectorAll('.label')].find((it) => it.textContent === 'Scores');
  const began = performance.now();
  button.click();
  document.querySelector('.chart').getBoundingClientRect();
  const time = performance.now() - began;
  snake.key('Escape');
  return time;
}

async function openingScores(lab) {
  const profiles = [];
  for (const count of [FEW, STORED]) {
    const page = await reloadWith(await lab.game(watch), valuesOfGames(count));
    profiles.push({ page, times: [] });
  }
  for (let round = 0; round < 10 * ROUNDS; round++) {
    for (const { page, times } of profiles) times.push(await page.evaluate(timeScores));
  }
  const [few, many] = profiles.map(({ times }) => typical(times));
  return ratio(many, few);
}

/** The profiles are on disk, as a player's is, and the files are downloaded each time. */
async function slowStartUps(profiles) {
  const host = await Host.servingDist();
  host.compress();
  const folder = mkdtempSync(join(tmpdir(), 'snake-profiles-'));
  const options = { executablePath: findChromium(), args: CHROMIUM_FLAGS, serviceWorkers: 'block' };
  const visitors = [];
  try {
    for (const [nth, values] of profiles.entries()) {
      const context = await chromium.launchPersistentContext(join(folder, `${nth}`), options);
      const [page] = context.pages();
      visitors.push({ page, times: [] });
      await page.addInitScript(watch);
      await page.goto(host.url);
      await slowDown(await reloadWith(page, values));
    }
    for (let round = 0; round < 2 * ROUNDS; round++) {
      for (const { page, times } of visitors) times.push(await timeStartUp(page));
    }
    const [empty, full] = visitors.map(({ times }) => median(times));
    return ratio(full, empty);
  } finally {
    for (const { page } of visitors) await page.context().close();
    await host.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Every food writes the whole game. */
async function* longGames(lab) {
  const short = codeWithInputs(0);
  const games = [
    { name: 'a new game', codes: [short] },
    { name: 'a game of 400 KB', codes: [codeWithInputs(300_000)] },
    { name: 'a race with a ghost of 233 KB', codes: [short, codeWithInputs(175_000)] },
  ].map((game) => ({ ...game, times: [] }));
  const page = await lab.game(watch);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { codes, times } of games) {
      await reloadWith(page, unfinished(codes));
      const { foodTimes } = await playAndDie(page);
      times.push(...foodTimes);
    }
  }
  const [early, ...late] = games;
  for (const { name, times } of late) {
    yield [`${name}: a food`, ratio(typical(times), typical(early.times))];
  }
}
