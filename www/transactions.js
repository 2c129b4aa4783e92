// IndexedDB's requests, as promises. Each transaction is committed at once: it then ends without
// the page's help, even if the page closes or is frozen.

const STORE = 'rows';
/** Raising the version locks out tabs that run an earlier release. */
const VERSION = 2;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      // Otherwise the transaction would abort, and its other requests would fail too.
      event.preventDefault();
      reject(request.error);
    };
  });
}

/** @param {string} name */
export async function connect(name) {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion === 0) request.result.createObjectStore(STORE);
  };
  return resultOf(request);
}

/** @param {string} name */
export function deleteDatabase(name) {
  try {
    indexedDB.deleteDatabase(name);
  } catch {
    // Where storage is blocked, there is no database to delete.
  }
}

/**
 * @template T
 * @param {IDBDatabase} connection
 * @param {(store: IDBObjectStore) => T} ask
 */
function read(connection, ask) {
  const transaction = connection.transaction(STORE);
  const answer = ask(transaction.objectStore(STORE));
  transaction.commit();
  return answer;
}

/** @type {(store: IDBObjectStore) => Promise<string[]>} */
const keysOf = async (store) => (await resultOf(store.getAllKeys())).map(String);

/** @param {IDBDatabase} connection */
export const readKeys = (connection) => read(connection, keysOf);

/**
 * Chromium keeps a large value in a file, which can go missing. Such a value is read as empty.
 * @param {IDBDatabase} connection
 */
export async function readValues(connection) {
  const [keys, all] = await Promise.all(read(connection, (store) => /** @type {const} */ (
    [keysOf(store), resultOf(store.getAll()).catch(() => undefined)]
  )));
  const values = all ?? await Promise.all(read(connection, (store) =>
    keys.map((key) => resultOf(store.get(key)).catch(() => ''))));
  const entries = keys.map((key, nth) => /** @type {const} */ ([key, values[nth]]));
  return new Map(entries.filter(([, value]) => typeof value === 'string'));
}

/**
 * Resolves once all of `write` is stored.
 * @param {IDBDatabase} connection
 * @param {import('./pkg/snake.js').PageWrite} write
 * @param {IDBTransactionDurability} durability
 * @returns {Promise<unknown>}
 */
export function transact(connection, { put, remove }, durability) {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(STORE, 'readwrite', { durability });
    const store = transaction.objectStore(STORE);
    // The puts come first, so that nothing is removed if one of them throws.
    for (const { key, value } of put) store.put(value, key);
    for (const key of remove) store.delete(key);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}
