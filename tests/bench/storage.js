// What years of stored play, a long game and a huge ghost cost, against empty storage.

import { crc32 } from 'node:zlib';
import { eatFood, storedValues } from '../e2e/support/storage.js';
import { longReplay } from './long-replay.js';

const ROUNDS = 5;
const STORED = 60_000;
const GAMES = 5;
const FOODS = 12;
const KEYS = Array(4).fill(['ArrowDown', 'ArrowUp']).flat();
/** Only the records show this. */
const TOTALS = /Games:? \d/;
const CLASSIC = [0, 27, 25, 0, 0, 1, 0];

function entry(name, value) {
  return [`snake.v1.${name}`, `${value},${crc32(`${name}=${value}`)}`];
}

/** Games of about 60 foods, as rows. Half are in one table. */
function rowsOfGames(count) {
  const replay = codeWithInputs(150);
  return Array.from({ length: count }, (_, nth) => {
    const table = nth % 2 ? CLASSIC : CLASSIC.with(1, 8 + nth % 57).with(2, 8 + nth % 19);
    return new URLSearchParams({
      kind: 'game', id: `19a37d57bf08119f-${nth}`, time: 1.7e12 + nth, table: table.join('-'),
      date: '2026-01-01', steps: 1200, score: nth * 7919 % 900, games: 1, foods: 60, length: 65,
      replay,
    });
  }).join('\n');
}

/** What earlier releases left. Half are visits, a third records, and the rest a streak. */
function afterYears(entries) {
  const code = longReplay(99);
  const many = (length, make) => Array.from({ length }, (_, nth) => make(nth));
  const record = (nth) => {
    const set = Math.floor(nth / 10);
    const rules = [1, 8 + set % 57, 8 + Math.floor(set / 57), 0, 0, 1, 0].join('-');
    return entry(`score.${rules}.${nth}-1`, `${nth + 1},9,20260101,99,${code}`);
  };
  const daily = (nth) => {
    const date = new Date(Date.now() - (nth + 1) * 86_400_000).toISOString();
    return entry(`daily.${date.slice(0, 10).replaceAll('-', '')}`, '5,1,0,0,');
  };
  const visit = (nth) => entry(`totals.${nth}-7`, '1,2,0,7,');
  return [...many(entries / 2, visit), ...many(entries / 3, record), ...many(entries / 6, daily)];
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

function unfinished(codes) {
  return [entry(`unfinished.${CLASSIC.join('-')}.1-1`, `1,0,1,20260101,${codes.join(':')}`)];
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

/** Reloads `page` with this data and no other. Its game must be over, or it would be saved. */
async function reloadWith(page, { entries = [], rows = '' }) {
  await page.evaluate(([json, rows]) => new Promise((resolve) => {
    localStorage.clear();
    for (const [key, value] of JSON.parse(json)) localStorage.setItem(key, value);
    indexedDB.open('snake').onsuccess = ({ target }) => {
      const store = target.result.transaction('rows', 'readwrite').objectStore('rows');
      store.clear();
      store.put(rows, 'archive');
      store.transaction.oncomplete = resolve;
    };
  }), [JSON.stringify(entries), rows]);
  await reload(page);
  // The migration's rows are stored.
  await storedValues(page);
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
  const samples = pages.map(() => ({ startUp: [], welcome: [], records: [], food: [], end: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [nth, page] of pages.entries()) {
      const { startUp, welcome, records, food, end } = samples[nth];
      startUp.push(await timeStartUp(page));
      welcome.push(...await timeKeys(page));
      await choose(page, [/^More/, /^Records/]);
      const text = await page.evaluate(() => snake.screen_text());
      if (!TOTALS.test(text)) throw new Error(`These are not the records:\n${text}`);
      records.push(...await timeKeys(page));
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

function ratio(time, base) {
  return `${(time / base).toFixed(2)}× (${time.toFixed(2)} ms against ${base.toFixed(2)})`;
}

export async function* storage(lab) {
  const profiles = {
    [`${STORED} games`]: { rows: rowsOfGames(STORED) },
    [`${STORED} migrated entries`]: { entries: afterYears(STORED) },
  };
  const pages = [];
  for (const data of [{}, ...Object.values(profiles)]) {
    pages.push(await reloadWith(await lab.game(watch), data));
  }
  const [empty, ...full] = await measure(pages);
  const names = {
    welcome: 'a key on the welcome screen',
    records: 'a key on the records',
    food: 'a food',
    end: 'the end of a game',
  };
  for (const [nth, profile] of Object.keys(profiles).entries()) {
    for (const [figure, name] of Object.entries(names)) {
      yield [`${profile}: ${name}`, ratio(full[nth][figure], empty[figure])];
    }
    yield [`${profile}: start-up`, ratio(full[nth].startUp, empty.startUp)];
  }
  await lab.closePages();
  yield* longGames(lab);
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
      await reloadWith(page, { entries: unfinished(codes) });
      const { foodTimes } = await playAndDie(page);
      times.push(...foodTimes);
    }
  }
  const [early, ...late] = games;
  for (const { name, times } of late) {
    yield [`${name}: a food`, ratio(typical(times), typical(early.times))];
  }
}
