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
  /** @type {Listener} */
  const listener = {
    onRows: (rows) => act(() => game.load(rows)),
    onTrouble: (trouble) => act(() => game.set_storage_trouble(trouble)),
  };
  game.load([...database.values.values()].join('\n'));
  game.migrate(entriesOfEarlierReleases(), database.namespace);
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

/** As `key=value` lines. They are only ever read. */
function entriesOfEarlierReleases() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('snake'));
    return keys.map((key) => `${key}=${localStorage.getItem(key)}`).join('\n');
  } catch {
    // A sandboxed frame may not even look.
    return '';
  }
}
