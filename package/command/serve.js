// Serves the game to this computer.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { parseArgs } from 'node:util';
import { UsageError, readingInput, wholeNumber } from './usage.js';

const HOST = '127.0.0.1';
/** A steady port keeps the player's records, since browsers store them by origin. */
const USUAL_PORT = 8080;
const ANY_FREE_PORT = 0;

/**
 * The one-file build is served because it has no service worker, which would outlive this server
 * and keep answering on its port.
 */
export const GAME = new URL('../../dist/snake.html', import.meta.url);

/** @type {Record<string, string>} */
const OPENERS = { darwin: 'open', win32: 'explorer' };

/** @param {string[]} args */
export async function serve(args) {
  const { values } = readingInput(() => parseArgs({
    args,
    options: { 'port': { type: 'string' }, 'no-open': { type: 'boolean' } },
  }));
  const address = values.port === undefined
    ? await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT))
    : await listen(wholeNumber('--port', values.port, { least: 0, most: 65535 }));
  console.log(`Snake is at ${address} (Ctrl+C stops the server)`);
  if (!values['no-open']) openBrowser(address);
}

/**
 * Resolves with the game's address.
 * @param {number} port
 */
async function listen(port) {
  const game = readFileSync(GAME);
  const server = createServer((request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (path !== '/' && path !== '/index.html') return response.writeHead(404).end('Not found');
    const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' };
    response.writeHead(200, headers).end(game);
  });
  await once(server.listen(port, HOST), 'listening').catch((error) => {
    throw new UsageError(`cannot serve on port ${port} (${error.code}). Try another with --port`);
  });
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return `http://${HOST}:${address.port}/`;
}

/** @param {string} address */
function openBrowser(address) {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('No browser would start, so open that address yourself.'))
    .unref();
}
