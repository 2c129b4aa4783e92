// Joins one game to its database.

/** @typedef {import('./database.js').Listener} Listener */

let hasAskedToPersist = false;

/**
 * Gives the game all that is stored, now and from now on.
 * @param {import('./mount.js').Wiring} wiring
 * @param {import('./database.js').Database} database
 * @returns {() => void} Stores what the game has changed.
 */
export function connectStorage({ game, act, signal }, database) {
  const load = (/** @type {string} */ rows) => game.load(new TextEncoder().encode(rows));
  /** @type {Listener} */
  const listener = {
    onRows: (rows) => act(() => load(rows)),
    onTrouble: (trouble) => act(() => game.set_storage_trouble(trouble)),
  };
  load([...database.values.values()].join('\n'));
  game.migrate(database.oldEntries, database.namespace);
  game.set_storage_trouble(database.trouble);
  database.listeners.add(listener);
  signal.addEventListener('abort', () => database.listeners.delete(listener));

  return () => {
    const write = game.take_write();
    if (!write) return;
    database.write(write, listener);
    // Firefox would ask the player, in the middle of their game.
    if (hasAskedToPersist || navigator.userAgent.includes('Firefox')) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  };
}
