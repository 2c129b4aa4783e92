// Every screen of the game, and a player's way to it from a first visit.

import { start } from './game.js';
import { Simulation } from './module.js';

/** A game of the default rules by Дмитрий Иванов. */
const FRIENDS_GAME
  = 'SnkRAAAyAgIABwAbGQAAAQABAQICARoJG9CU0LzQuNGC0YDQuNC5INCY0LLQsNC90L7QsggCATjVB72U';
const PUZZLE_ONE = 'RRRRRRRDDLLLLLL';
const ARROWS = { U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft' };

/** A script's keys need no clock, and leave the device as it is. */
const keys = (page, codes) => page.evaluate((codes) => codes.split(' ').forEach(snake.key), codes);
const run = (page, ticks) =>
  page.evaluate((ticks) => {
    for (let tick = 0; tick < ticks; tick++) snake.tick();
  }, ticks);

/** Presses the item in that row and column, whatever the language. */
const open = (page, ...spots) =>
  spots.reduce(
    (before, spot) =>
      before.then(() => page.locator(`[data-spot="${spot}"]`).dispatchEvent('click')),
    Promise.resolve(),
  );

async function solvePuzzle(page, query) {
  await start(page, `puzzle=1&${query}`);
  await keys(page, [...PUZZLE_ONE].map((move) => ARROWS[move]).join(' '));
}

/** A friend's replay of today's puzzle. */
function todaysSolution() {
  const options = `puzzle=${new Date().toLocaleDateString('sv')}`;
  const demo = new Simulation(`${options}&pilot=auto`);
  const friend = new Simulation(`${options}&names=Ann`);
  for (let goesOn = true; goesOn;) {
    goesOn = demo.step();
    friend.step(demo.state().snakes[0].heading);
  }
  return friend.replay();
}

/** Plays a game with one food, and ends it at the wall. */
async function score(page, query, names = '') {
  await start(page, `seed=1&${query}${names}`);
  await page.evaluate(() => {
    const [[x, y]] = snake.state().foods;
    while (snake.state().body[0][1] !== y)
      snake.key(y < snake.state().body[0][1] ? 'ArrowUp' : 'ArrowDown') && snake.tick();
    snake.key(x < snake.state().body[0][0] ? 'ArrowLeft' : 'ArrowRight');
    while (snake.interval_ms()) snake.tick();
  });
}

/** Each is given the page, and the options that its scripted games must keep. */
export const STOPS = {
  'home': async () => {},
  'home, with progress': async (page, query) => {
    await solvePuzzle(page, query);
    await score(page, query);
    await start(page, `level=1&${query}`);
    await run(page, 2);
    await keys(page, 'Space KeyN');
  },
  'ready': (page) => open(page, '0 0'),
  'paused': async (page, query) => {
    await start(page, `seed=1&${query}`);
    await run(page, 3);
    await keys(page, 'Space');
  },
  'result': score,
  'lively': async (page) => {
    await open(page, '0 1');
    await keys(page, 'Enter');
  },
  'today': (page) => open(page, '1 0'),
  'today, with a friend': async (page) => {
    await page.evaluate((code) => (location.hash = `replay=${code}`), todaysSolution());
    await page.locator('table').waitFor();
    await keys(page, 'Escape');
    await open(page, '1 0');
  },
  'an earlier day': (page) => open(page, '1 0', '3 0'),
  'levels': (page) => open(page, '1 1'),
  'puzzles': async (page, query) => {
    await solvePuzzle(page, query);
    await keys(page, 'KeyN');
    await open(page, '1 2');
  },
  'puzzle': async (page, query) => {
    await start(page, `puzzle=14&${query}`);
    await keys(page, 'ArrowRight KeyH');
  },
  'puzzle won': solvePuzzle,
  'a level\'s page': async (page) => {
    await open(page, '1 1', '0 0');
    await keys(page, 'KeyO');
  },
  'versus': (page) => open(page, '2 0'),
  'match': async (page, query) => {
    await start(page, `players=2&rivals=1&seed=3&names=Дмитрий Иванов,민준 🐍&${query}`);
    await run(page, 1);
  },
  'round over': async (page, query) => {
    await start(page, `rivals=2&seed=3&${query}`);
    await run(page, 3000);
  },
  'make a level': async (page) => {
    await open(page, '2 1', '0 0');
    await keys(page, 'ArrowUp Enter Enter Escape');
  },
  'editor': (page) => open(page, '2 1', '0 0'),
  'the editor\'s settings': async (page) => {
    await open(page, '2 1', '0 0');
    await keys(page, 'KeyO');
  },
  'pack': (page) => open(page, '2 1', '0 1'),
  'custom game': (page) => open(page, '2 2'),
  'scores': async (page, query) => {
    await score(page, query);
    await score(page, query);
    await keys(page, 'KeyN');
    await open(page, '3 0');
  },
  'settings': (page) => open(page, '3 1'),
  'own keys': async (page) => {
    await open(page, '3 1');
    await page.locator('.buttons button').first().dispatchEvent('click');
  },
  'erase everything?': async (page) => {
    await open(page, '3 1');
    await page.locator('.buttons button').last().dispatchEvent('click');
  },
  'help': (page) => open(page, '3 2'),
  'nickname': async (page, query) => {
    await score(page, query);
    await keys(page, 'KeyR');
  },
  'replay': async (page, query) => {
    await score(page, query);
    await keys(page, 'KeyV ArrowRight');
  },
  'practice': async (page, query) => {
    await score(page, query);
    await keys(page, 'KeyV ArrowRight KeyP');
  },
  'about a replay': async (page, query) => {
    await score(page, query);
    await keys(page, 'KeyV KeyO');
  },
  'invitation': invite,
  'a race\'s result': async (page, query) => {
    await invite(page, query);
    await keys(page, 'KeyY Enter');
    await run(page, 100);
  },
  'friends': async (page, query) => {
    await invite(page, query);
    await keys(page, 'Escape');
  },
  'a bad link': (page) => page.evaluate(() => (location.hash = 'replay=SnkRAAA')),
};

async function invite(page, query) {
  await score(page, query);
  await page.evaluate((code) => (location.hash = `replay=${code}`), FRIENDS_GAME);
  await page.locator('.screen.result .links').waitFor();
}
