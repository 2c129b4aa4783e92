// Joins one game to its database.

import { PageGame } from './pkg/snake.js';

/** @typedef {import('./database.js').Listener} Listener */

let hasAskedToPersist = false;

/**
 * Gives the game all that is stored, now and from now on.
 * @param {import('./mount.js').Wiring} wiring
 * @param {import('./database.js').Database} database
 * @returns {() => void} Stores what the game has changed.
 */
export function connectStorage({ game, act, signal }, database) {
  /** @type {Listener} */
  const listener = {
    onWrite: ({ put, remove }) => act(() => {
      for (const key of remove) game.unload(key);
      for (const { key, value } of put) game.load(key, value);
      game.finish_loading();
    }),
    onTrouble: (trouble) => act(() => game.set_storage_trouble(trouble)),
  };
  PageGame.expect_values([...database.values.values()].reduce((sum, it) => sum + it.length, 0));
  database.values.forEach((value, key) => game.load(key, value));
  game.finish_loading();
  game.set_storage_trouble(database.trouble);
  database.listeners.add(listener);
  signal.addEventListener('abort', () => database.listeners.delete(listener));

  return () => {
    for (let write; (write = game.take_write());) {
      database.write(write, listener);
      askToPersist();
    }
  };
}

function askToPersist() {
  // Firefox would show a permission prompt in the middle of the game.
  if (hasAskedToPersist || navigator.userAgent.includes('Firefox')) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
