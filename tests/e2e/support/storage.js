// Steps that the tests of storage share.

import { crc32 } from 'node:zlib';

/** Runs in the page. Steers the game that is playing to its next food, with no timer. */
export function eatFood(tick = snake.tick) {
  for (const { score } = snake.state(); snake.state().score === score; tick()) {
    const { body, foods: [food], width, height, phase } = snake.state();
    if (phase !== 'playing') throw new Error(`The game is ${phase}.`);
    const distance = ([, dx, dy]) => {
      const [x, y] = [body[0][0] + dx, body[0][1] + dy];
      const isFree = x >= 0 && y >= 0 && x < width && y < height
        && !body.some((cell) => cell[0] === x && cell[1] === y);
      return isFree ? Math.abs(x - food[0]) + Math.abs(y - food[1]) : width + height;
    };
    const moves = [['Up', 0, -1], ['Right', 1, 0], ['Down', 0, 1], ['Left', -1, 0]];
    snake.key(`Arrow${moves.toSorted((one, other) => distance(one) - distance(other))[0][0]}`);
  }
}

/** All that the game's database holds, once the writes that are under way have ended. */
export function storedValues(page) {
  return page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('snake').onsuccess = ({ target: { result: database } }) => {
      database.transaction('rows').objectStore('rows').getAll().onsuccess = ({ target }) =>
        resolve(target.result);
      database.close();
    };
  }));
}

/** Runs in the page. Makes the database hold just these values, as version 3 or later would. */
export function replaceDatabase({ values, version }) {
  return new Promise((resolve) => {
    indexedDB.deleteDatabase('snake');
    const request = indexedDB.open('snake', version);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('rows');
      for (const [key, value] of Object.entries(values)) store.put(value, key);
    };
    request.onsuccess = () => resolve(request.result.close());
  });
}

/** A backup's text, with the checksums that it needs. */
export function backupOf(rows) {
  const lines = rows.map((row) => `${row}&crc=${crc32(row)}`);
  return ['snake-backup 4', ...lines, `end ${rows.length}`].join('\n');
}

/** Runs in the page, before the game. While `localStorage.isFull` is set, no write finds room. */
export function obeyFullness() {
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    if (this.mode !== 'readwrite' || !localStorage.isFull) return commit.call(this);
    Object.defineProperty(this, 'error', { value: new DOMException('', 'QuotaExceededError') });
    this.abort();
  };
}
