// Connects the browser's timer, keys and screen to the game, which is in Rust.

import init, * as game from './pkg/mini_snake.js';
import { paint } from './paint.js';
import { listenForSwipes } from './swipe.js';

function refresh() {
  paint(game.screen_text());
}

function tick() {
  game.tick();
  refresh();
}

function run() {
  tick();
  setTimeout(run, game.interval_ms());
}

/** @param {string} code */
function key(code) {
  const isUsed = game.key(code);
  refresh();
  return isUsed;
}

await init();
refresh();
setTimeout(run, game.interval_ms());

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  // A held key counts once. The browser must not act on the game's keys too: F3 is its Find.
  if (event.repeat || key(event.code)) event.preventDefault();
});
addEventListener('blur', () => key('Pause'));
listenForSwipes(key);

// To play from the browser's console, try snake.key('ArrowDown').
const { interval_ms, screen_text } = game;
Object.assign(window, { snake: { tick, key, interval_ms, screen_text } });
