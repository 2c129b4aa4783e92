// Keeps the game's rows in IndexedDB, and passes them on to other tabs and elements.
// It never looks into a row: the module merges them, in any order and any number of times.

/**
 * @typedef {import('./pkg/snake.js').PageWrite} Write
 * @typedef {import('./pkg/snake.js').PageStorageTrouble} Trouble
 * @typedef {{onRows(rows: string): void, onTrouble(trouble: Trouble): void}} Listener
 */

const STORE = 'rows';
/** A browser reads a few long values much faster than many short ones. */
const MOST_KEYS = 500;
const RETRY_MS = 1000;
/** A database that takes longer to open joins the game late. */
const PATIENCE_MS = 4000;

/**
 * The elements of a page share one, so they see each other's rows at once.
 * @type {Map<string, Database>}
 */
const databases = new Map();

/**
 * Resolves once the rows are read, or have turned out not to be readable. It never rejects.
 * @param {string} namespace
 */
export async function openDatabase(namespace) {
  const database = databases.get(namespace) ?? new Database(namespace);
  databases.set(namespace, database);
  await database.ready;
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** The rows under each key, stored or not. @type {Map<IDBValidKey, string>} */
  values = new Map();
  /** @type {Set<Listener>} */
  listeners = new Set();
  /** @type {Trouble} */
  trouble = 'none';
  /** @type {Set<IDBValidKey>} */
  #unsaved = new Set();
  /** @type {IDBDatabase | undefined} */
  #connection;
  #isOpening = false;
  #retry = 0;
  #name;
  #channel;

  /** @param {string} namespace */
  constructor(namespace) {
    this.namespace = namespace;
    this.#name = namespace ? `snake/${namespace}` : 'snake';
    this.#channel = new BroadcastChannel(this.#name);
    this.#channel.onmessage = ({ data }) => this.#receive(data.key, data.rows);
    // A page that comes back from the browser's cache has missed the other tabs' news.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#open());
    addEventListener('beforeunload', (event) => this.#wouldLose && event.preventDefault());
    addEventListener('pagehide', () => this.trouble === 'none' || this.#saveAll());
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      const late = setTimeout(() => resolve(this.#report('blocked')), PATIENCE_MS);
      this.#open().then(() => resolve(clearTimeout(late)));
    });
    this.oldEntries = entriesOfEarlierReleases();
  }

  /**
   * @param {Write} write
   * @param {Listener} writer
   */
  write({ key, rows }, writer) {
    this.#unsaved.add(key);
    this.#receive(key, rows, writer);
    if (this.#connection && this.trouble === 'none') this.#save(key);
    else this.#saveAll();
    this.#channel.postMessage({ key, rows });
  }

  /** Whether leaving would cost rows that may yet be stored. Blocked storage never takes any. */
  get #wouldLose() {
    return this.#unsaved.size > 0 && ['full', 'failed'].includes(this.trouble);
  }

  /** @type {(key: IDBValidKey, rows: string, except?: Listener) => void} */
  #receive(key, rows, except) {
    this.values.set(key, rows);
    for (const listener of this.listeners) if (listener !== except) listener.onRows(rows);
  }

  /** Connects, reads all that is stored, and stores what has been waiting. */
  async #open() {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      this.#disconnect();
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      const connection = await resultOf(request);
      connection.onversionchange = connection.onclose = () => this.#disconnect();
      const store = connection.transaction(STORE).objectStore(STORE);
      const [keys, values] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      keys.forEach((key, nth) => {
        const isNews = !this.#unsaved.has(key) && this.values.get(key) !== values[nth];
        if (isNews) this.#receive(key, String(values[nth]));
      });
      this.#connection = connection;
      if (keys.length > MOST_KEYS) compact(connection);
      this.#saveAll();
    } catch (error) {
      this.#fail(error, 'blocked');
    } finally {
      this.#isOpening = false;
    }
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #saveAll() {
    if (!this.#connection) this.#open();
    else if (this.#unsaved.size === 0) this.#report('none');
    else this.#unsaved.forEach((key) => this.#save(key));
  }

  /** @param {IDBValidKey} key */
  #save(key) {
    if (!this.#connection) return;
    const rows = this.values.get(key);
    try {
      const transaction = this.#connection.transaction(STORE, 'readwrite');
      transaction.objectStore(STORE).put(rows, key);
      transaction.onabort = () => this.#fail(transaction.error, 'failed');
      transaction.oncomplete = () => {
        if (this.values.get(key) === rows) this.#unsaved.delete(key);
        if (this.#unsaved.size === 0) this.#report('none');
      };
      // Without this, a write is lost if the page closes before the browser has answered.
      transaction.commit();
    } catch (error) {
      this.#fail(error, 'failed');
    }
  }

  /** @type {(error: unknown, trouble: Trouble) => void} */
  #fail(error, trouble) {
    const cause = error instanceof DOMException ? error.name : '';
    // Safari can lose the connection of a background tab without a word.
    if (cause !== 'QuotaExceededError') this.#disconnect();
    this.#report(cause === 'QuotaExceededError' ? 'full' : trouble);
    clearTimeout(this.#retry);
    // A sandboxed frame never gets storage.
    if (cause !== 'SecurityError') this.#retry = setTimeout(() => this.#saveAll(), RETRY_MS);
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listeners.forEach((listener) => listener.onTrouble(trouble));
  }
}

/**
 * Joins all values into one. It is one transaction, so if it fails they stay as they were.
 * @param {IDBDatabase} connection
 */
function compact(connection) {
  const store = connection.transaction(STORE, 'readwrite').objectStore(STORE);
  const request = store.getAll();
  request.onsuccess = () => {
    store.clear();
    store.put(request.result.join('\n'), 'archive');
  };
}

/** What they left in `localStorage`, as `key=value` lines. It is only ever read. */
function entriesOfEarlierReleases() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith('snake'));
    return entries.map(([key, value]) => `${key}=${value}`).join('\n');
  } catch {
    // A sandboxed frame may not even look.
    return '';
  }
}
