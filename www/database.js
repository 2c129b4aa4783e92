// Keeps the game's values in IndexedDB, and tells other tabs and elements when they change. It
// never parses a value. A key's value never changes, so a write can be repeated and needs no read
// first.

import { isOldKey, readOldEntries, removeOldEntries } from './old-entries.js';
import { connect, deleteDatabase, readKeys, readValues, transact } from './transactions.js';

/**
 * @typedef {import('./pkg/snake.js').PageWrite} Write
 * @typedef {import('./pkg/snake.js').PageStorageTrouble} Trouble
 * @typedef {{onWrite(write: Write): void, onTrouble(trouble: Trouble): void}} Listener
 * @typedef {{put: string[], remove: string[], hasFailed?: boolean}} UnsavedWrite Only its keys.
 */

const RETRY_MS = 1000;
/** If the database takes longer to open, the game starts without it and gets its values later. */
const OPEN_TIMEOUT_MS = 4000;
/** A write of more values may not finish before a closing tab is gone, so it counts as slow. */
const MOST_AT_ONCE = 50;
const ERASED = 'erased';

/**
 * The open databases by namespace. A page's elements share them, and so see each other's values at
 * once.
 * @type {Map<string, Database>}
 */
const databases = new Map();

/**
 * Resolves once the values are read, or have turned out not to be readable. It never rejects.
 * @param {string} namespace
 */
export async function openDatabase(namespace) {
  const database = databases.get(namespace) ?? new Database(namespace);
  databases.set(namespace, database);
  await database.ready;
  return database;
}

export class Database {
  /** What will be stored once the unsaved writes are done. @type {Map<string, string>} */
  values = new Map();
  /** @type {Set<Listener>} */
  listeners = new Set();
  /** @type {Trouble} */
  trouble = 'none';

  /** The writes that the browser has not yet confirmed. @type {Set<UnsavedWrite>} */
  #unsaved = new Set();
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  #isOpening = false;
  #retry = 0;
  #name;

  /** @param {string} namespace */
  constructor(namespace) {
    this.namespace = namespace;
    this.#name = namespace ? `snake/${namespace}` : 'snake';
    this.#apply({ put: readOldEntries(namespace), remove: [] });
    this.#listen();
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      const late = setTimeout(() => resolve(this.#report('blocked')), OPEN_TIMEOUT_MS);
      this.#open().then(() => resolve(clearTimeout(late)));
    });
  }

  /**
   * @param {Write} write
   * @param {Listener} writer
   */
  write(write, writer) {
    const unsaved = { put: write.put.map(({ key }) => key), remove: write.remove };
    this.#unsaved.add(unsaved);
    this.#apply(write, writer);
    const isSlow = !this.#connection || write.put.length > MOST_AT_ONCE;
    if (isSlow && this.trouble === 'none') this.#report('busy');
    this.#save([unsaved]);
  }

  /** Deletes the database. Other tabs find out when the browser asks them to disconnect. */
  erase() {
    this.#channel?.postMessage(ERASED);
    removeOldEntries(this.namespace, readOldEntries(this.namespace).map(({ key }) => key));
    this.#report('busy');
    this.#disconnect();
    // `#forget` reopens the database. That waits for the deletion, and reads whatever is left if
    // the deletion fails.
    deleteDatabase(this.#name);
    this.#forget();
  }

  #listen() {
    try {
      this.#channel = new BroadcastChannel(this.#name);
      this.#channel.onmessage = ({ data }) => {
        // A connected tab learns of an erasure from `versionchange`. A tab with no connection
        // ignores writes, since it reads everything when it connects.
        if (data === ERASED) return this.#connection || this.#forget();
        if (this.#connection) this.#apply(data);
      };
    } catch {
      // Firefox has no channel where cookies are blocked.
    }
    // Messages can be missed: a tab that closes during a write sends none, and a page in the
    // back/forward cache receives none. So the database is checked whenever the player returns.
    const catchUp = () => document.hidden || this.#catchUp().catch((error) => this.#fail(error));
    addEventListener('focus', catchUp);
    addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
    document.addEventListener('visibilitychange', catchUp);
    addEventListener('pagehide', () => this.#hasFailures && this.#saveAll());
    addEventListener('beforeunload', (event) => {
      // Warn of unsaved writes, unless storage is blocked and waiting would not help.
      if (['none', 'blocked'].includes(this.trouble) || this.#unsaved.size === 0) return;
      event.preventDefault();
      // Chrome before 119 ignores `preventDefault` here.
      event.returnValue = true;
    });
  }

  get #hasFailures() {
    return [...this.#unsaved].some((write) => write.hasFailed);
  }

  /** @type {(write: Write, except?: Listener) => void} */
  #apply(write, except) {
    if (write.put.length + write.remove.length === 0) return;
    for (const key of write.remove) this.values.delete(key);
    for (const { key, value } of write.put) this.values.set(key, value);
    for (const listener of this.listeners) if (listener !== except) listener.onWrite(write);
  }

  /** Drops every value and unsaved write, so that nothing that was erased is written back. */
  #forget() {
    this.#disconnect();
    this.#unsaved.clear();
    this.#apply({ put: [], remove: [...this.values.keys()] });
    this.#open();
  }

  /** Connects, reads all that is stored, and stores what has been waiting. */
  async #open() {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      const connection = (this.#connection = await connect(this.#name));
      // The browser closes it when the site's data is cleared.
      connection.onclose = () => this.#reconnect();
      connection.onversionchange = ({ newVersion }) =>
        newVersion === null ? this.#forget() : this.#reconnect();
      this.#isOpening = false;
      await this.#catchUp();
      this.#saveAll();
    } catch (error) {
      this.#isOpening = false;
      this.#fail(error, this.#connection ? 'failed' : 'blocked');
    }
  }

  #reconnect() {
    this.#disconnect();
    this.#open();
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** Makes `values` agree with the database. */
  async #catchUp() {
    const connection = this.#connection;
    if (!connection) return;
    const unsaved = new Set([...this.#unsaved].flatMap((write) => write.put));
    const expected = [...this.values.keys()].filter((key) => !unsaved.has(key) && !isOldKey(key));
    if (expected.length > 0) {
      const keys = await readKeys(connection);
      if (keys.length === expected.length && keys.every((key) => this.values.has(key))) return;
    }
    const stored = await readValues(connection);
    if (connection !== this.#connection) return;
    const put = [...stored].map(([key, value]) => ({ key, value }));
    this.#apply({
      put: put.filter(({ key }) => !this.values.has(key)),
      remove: expected.filter((key) => !stored.has(key) && this.values.has(key)),
    });
  }

  /**
   * Saves all unsaved writes in one transaction, since one may remove a value that another
   * replaces.
   */
  #saveAll() {
    if (this.#unsaved.size > 0) this.#save([...this.#unsaved]);
    else if (this.#connection) this.#report('none');
    else this.#open();
  }

  /** @param {UnsavedWrite[]} writes */
  async #save(writes) {
    const connection = this.#connection;
    if (!connection) return this.#open();
    const write = {
      put: writes.flatMap(({ put }) => put).flatMap((key) => {
        const value = this.values.get(key);
        return value === undefined ? [] : { key, value };
      }),
      remove: writes.flatMap(({ remove }) => remove).filter((key) => !this.values.has(key)),
    };
    const oldKeys = write.remove.filter(isOldKey);
    const began = performance.now();
    try {
      await transact(connection, write, oldKeys.length > 0 ? 'strict' : 'default');
    } catch (error) {
      for (const failed of writes) failed.hasFailed = true;
      // A slow write waits longer, so that its retries do not take all the page's time.
      const retryMs = Math.max(RETRY_MS, 5 * (performance.now() - began));
      if (connection === this.#connection) this.#fail(error, 'failed', retryMs);
      return;
    }
    removeOldEntries(this.namespace, oldKeys);
    this.#channel?.postMessage(write);
    for (const saved of writes) this.#unsaved.delete(saved);
    if (this.#unsaved.size === 0 && this.#connection) this.#report('none');
  }

  /** @type {(error: unknown, trouble?: Trouble, retryMs?: number) => void} */
  #fail(error, trouble = 'failed', retryMs = RETRY_MS) {
    const cause = error instanceof DOMException ? error.name : '';
    // Safari can silently lose a background tab's connection, so the retry opens a new one.
    if (cause !== 'QuotaExceededError') this.#disconnect();
    this.#report(cause === 'QuotaExceededError' ? 'full' : trouble);
    clearTimeout(this.#retry);
    // A sandboxed frame never gets storage, so there is no point in retrying.
    if (cause !== 'SecurityError') this.#retry = setTimeout(() => this.#saveAll(), retryMs);
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listeners.forEach((listener) => listener.onTrouble(trouble));
  }
}
