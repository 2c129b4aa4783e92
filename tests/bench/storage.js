// What years of stored play, a long game and a huge ghost cost, against empty storage.

import { crc32 } from 'node:zlib';
import { meter } from './lab.js';
import { longReplay } from './long-replay.js';

const ROUNDS = 5;
const GAMES = 5;
const FOODS = 12;
const KEYS = Array(4).fill(['ArrowDown', 'ArrowUp']).flat();
/** Only the records show this. */
const TOTALS = /Games:? \d/;
const CLASSIC = [0, 27, 25, 0, 0, 1, 0];

function entry(name, value) {
  return [`snake.v1.${name}`, `${value},${crc32(`${name}=${value}`)}`];
}

/** Half are visits, a third records, and the rest an unbroken streak until yesterday. */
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
      // The game's own listeners are in place, so this one runs after them.
      addEventListener('keydown', () => window.keyTimes.push(performance.now() - window.keyAt));
    },
  });
  window.keyTimes = [];
  addEventListener('keydown', () => window.keyAt = performance.now(), { capture: true });
}

/** Runs in the page. Milliseconds for each step that eats, and for the one that hits the wall. */
function playAndDie([foods, options]) {
  if (options) snake.start(options);
  else snake.key('Space');
  const timedTick = () => {
    const began = performance.now();
    snake.tick();
    return performance.now() - began;
  };
  const foodTimes = [];
  while (foodTimes.length < foods) {
    const { body, foods: [food], width, height, score, phase } = snake.state();
    if (phase !== 'playing') throw new Error(`The game is ${phase}.`);
    const distance = ([, dx, dy]) => {
      const [x, y] = [body[0][0] + dx, body[0][1] + dy];
      const isFree = x >= 0 && y >= 0 && x < width && y < height
        && !body.some((cell) => cell[0] === x && cell[1] === y);
      return isFree ? Math.abs(x - food[0]) + Math.abs(y - food[1]) : width + height;
    };
    const moves = [['Up', 0, -1], ['Right', 1, 0], ['Down', 0, 1], ['Left', -1, 0]];
    snake.key(`Arrow${moves.toSorted((one, other) => distance(one) - distance(other))[0][0]}`);
    const time = timedTick();
    if (snake.state().score > score) foodTimes.push(time);
  }
  let endTime;
  while (snake.state().phase === 'playing') endTime = timedTick();
  return { foodTimes, endTime };
}

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.snake);
}

/** In the thread's own time: it lasts too long to fit between the machine's other work. */
async function timeStartUp(page) {
  const read = await meter(page);
  const before = await read();
  await reload(page);
  return ((await read()).ThreadTime - before.ThreadTime) * 1000;
}

/** Reloads `page` with these entries and no others. Its game must be over, or it would be saved. */
async function reloadWith(page, entries) {
  await page.evaluate((json) => {
    localStorage.clear();
    for (const [key, value] of JSON.parse(json)) localStorage.setItem(key, value);
  }, JSON.stringify(entries));
  await reload(page);
  return page;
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

/** Tries each item of the menu that `keys` lead to. The keys to a screen that matches `wanted`. */
async function findKeys(lab, keys, wanted) {
  const choices = [[]];
  for (let row = 0; row < 12; row++) {
    const down = Array(row).fill('ArrowDown');
    choices.push([...down, 'Enter'], [...down, 'ArrowRight', 'Enter']);
  }
  const page = await lab.game(() => localStorage.clear());
  for (const choice of choices) {
    await reload(page);
    await press(page, [...keys, ...choice]);
    const text = await page.evaluate(() => snake.screen_text());
    if (wanted.test(text)) return [...keys, ...choice];
  }
  throw new Error(`No item leads to ${wanted}.`);
}

/** The lowest decile, since whatever else the machine does can only add to a time. */
function typical(times) {
  return times.toSorted((one, other) => one - other)[Math.floor(times.length / 10)];
}

/** Typical times, in milliseconds. The pages take turns, so that all meet the same noise. */
async function measure(pages, keysToRecords) {
  const samples = pages.map(() => ({ startUp: [], welcome: [], records: [], food: [], end: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [nth, page] of pages.entries()) {
      const { startUp, welcome, records, food, end } = samples[nth];
      startUp.push(await timeStartUp(page));
      welcome.push(...await timeKeys(page));
      await press(page, keysToRecords);
      const text = await page.evaluate(() => snake.screen_text());
      if (!TOTALS.test(text)) throw new Error(`These are not the records:\n${text}`);
      records.push(...await timeKeys(page));
      for (let game = 0; game < GAMES; game++) {
        // Each game has rules of its own, so that each sets a record.
        const options = `seed=1&width=${28 + round}&height=${26 + game}`;
        const { foodTimes, endTime } = await page.evaluate(playAndDie, [FOODS, options]);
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
  const keysToRecords = await findKeys(lab, await findKeys(lab, [], /Records/), TOTALS);
  await lab.closePages();
  const sizes = [6000, 60_000];
  const pages = [];
  for (const size of [0, ...sizes]) {
    pages.push(await reloadWith(await lab.game(watch), afterYears(size)));
  }
  const [empty, ...full] = await measure(pages, keysToRecords);
  const names = {
    welcome: 'a key on the welcome screen',
    records: 'a key on the records',
    food: 'a food',
    end: 'the end of a game',
  };
  for (const [nth, times] of full.entries()) {
    for (const [figure, name] of Object.entries(names)) {
      yield [`${sizes[nth]} entries: ${name}`, ratio(times[figure], empty[figure])];
    }
  }
  const [less, more] = full.map((times) => times.startUp - empty.startUp);
  yield ['what 10 times the entries add to start-up', ratio(more, less)];
  await lab.closePages();
  yield* longGames(lab);
}

/** The first food after a game is resumed writes all of it, so that one is given apart. */
async function* longGames(lab) {
  const short = codeWithInputs(0);
  const games = [
    { name: 'a new game', codes: [short] },
    { name: 'a game of 400 KB', codes: [codeWithInputs(300_000)] },
    { name: 'a race with a ghost of 233 KB', codes: [short, codeWithInputs(175_000)] },
  ].map((game) => ({ ...game, first: [], later: [] }));
  const page = await lab.game(watch);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { codes, first, later } of games) {
      await reloadWith(page, unfinished(codes));
      const { foodTimes } = await page.evaluate(playAndDie, [FOODS]);
      first.push(foodTimes.shift());
      later.push(...foodTimes);
    }
  }
  const [early, ...late] = games;
  for (const { name, first, later } of late) {
    yield [`${name}: a food`, ratio(typical(later), typical(early.later))];
    yield [`${name}: the first food`, ratio(typical(first), typical(early.first))];
  }
}
