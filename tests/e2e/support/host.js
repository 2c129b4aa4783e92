// A static web host whose files and headers a test can change.

import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

export const DIST = new URL('../../../dist/', import.meta.url);

/** No test serves the game from the root, so every test shows that a sub-path works. */
export const SUB_PATH = '/games/snake/';

const CONTENT_TYPES = {
  '': 'text/html; charset=utf-8',
  '.bin': 'application/octet-stream',
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
};

/** The files of dist/, as a map from name to bytes. */
export function readDist() {
  return new Map(readdirSync(DIST).map((name) => [name, readFileSync(new URL(name, DIST))]));
}

export class Host {
  /** The bytes at each path. */
  files = new Map();
  /** Sent with every response. */
  headers = {};
  contentTypes = { ...CONTENT_TYPES };
  /** Paths that redirect, each with its destination. */
  redirects = new Map();
  /** Folders that have moved for good, each with the folder that it has moved to. */
  moves = new Map();
  /** As `user:password`, if every request needs them. */
  login;
  /** The path of each GET so far. */
  requests = [];

  #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;
  #held = new Map();
  #gzipped = new Map();

  /** A running host with dist/ at its `url`. */
  static async servingDist() {
    const host = new Host();
    host.upload(readDist());
    await host.start();
    return host;
  }

  get origin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  get url() {
    return this.origin + SUB_PATH;
  }

  /** How often pages asked for the module before the service worker came, which asks for it too. */
  get moduleDownloads() {
    const [untilWorker] = this.requests.join(' ').split('service-worker.js');
    return untilWorker.match(/\.wasm/g)?.length ?? 0;
  }

  upload(files, folder = SUB_PATH) {
    for (const [name, contents] of files) this.files.set(folder + name, contents);
  }

  /** From now on, sends the present files compressed, as a real host does. */
  compress() {
    for (const file of this.files.values()) this.#gzipped.set(file, gzipSync(file, { level: 9 }));
  }

  /** Keeps the answer for `path` back, until the function that this returns is called. */
  hold(path) {
    let release;
    this.#held.set(path, new Promise((resolve) => (release = resolve)));
    return release;
  }

  /** Listens on a free port the first time, and on that same port after a `stop`. */
  async start() {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = this.#server.address().port;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #answer(request, response) {
    const { pathname, search } = new URL(request.url, this.origin);
    if (request.method === 'GET') this.requests.push(pathname);
    const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    await this.#held.get(path);
    const moved = [...this.moves.keys()].find((folder) => pathname.startsWith(folder));
    if (this.login && request.headers.authorization !== `Basic ${btoa(this.login)}`) {
      response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="games"' }).end();
    } else if (moved) {
      const Location = pathname.replace(moved, this.moves.get(moved)) + search;
      response.writeHead(301, { Location }).end();
    } else if (this.redirects.has(pathname)) {
      response.writeHead(308, { Location: this.redirects.get(pathname) }).end();
    } else if (this.files.has(path)) {
      const headers = { ...this.headers, 'Content-Type': this.contentTypes[extname(path)] };
      const gzipped = this.#gzipped.get(this.files.get(path));
      if (gzipped) headers['Content-Encoding'] = 'gzip';
      response.writeHead(200, headers).end(gzipped ?? this.files.get(path));
    } else {
      // The browser asks for a favicon on any page that names none, and logs a 404 as an error.
      response.writeHead(path === '/favicon.ico' ? 204 : 404, this.headers).end();
    }
  }
}
