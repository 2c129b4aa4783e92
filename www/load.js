// Loads the WebAssembly module, or says why it cannot. The game's texts are inside the module, so
// the two messages below are written here, in all three languages.

import { embeddedWasm, wasmFile } from './build-info.js';
import { addressOf, embeddedBytes } from './embedded.js';
import init from './pkg/snake.js';

const NO_WEBASSEMBLY = `Snake needs WebAssembly. Turn it on, or use a newer browser.
游戏需要 WebAssembly。请启用它，或使用新版浏览器。
遊戲需要 WebAssembly。請啟用它，或使用新版瀏覽器。`;

const NOT_LOADED = `Snake did not load. Check the connection and reload, or use a newer browser.
游戏未能加载。请检查网络并刷新，或使用新版浏览器。
遊戲未能載入。請檢查網路並重新整理，或使用新版瀏覽器。`;

/**
 * Reuses the download that index.html has begun. Safari does so only for a request without CORS.
 * @type {RequestInit}
 */
const AS_PRELOADED = { mode: 'no-cors', credentials: 'include' };

/**
 * Skips the HTTP cache, which may hold a half-uploaded file. Uses CORS, as a sandboxed frame must.
 * @type {RequestInit}
 */
const AFRESH = { cache: 'reload' };

/**
 * Makes the exports of pkg/snake.js ready to call, and takes away the sign of loading.
 * Rejects with a message for the player.
 * @returns {Promise<import('./pkg/snake.js').InitOutput>}
 */
export async function loadModule() {
  // This script has arrived, so the advice for when none does is not needed.
  document.getElementById('overdue')?.remove();
  try {
    return await load();
  } finally {
    document.getElementById('loading')?.remove();
  }
}

async function load() {
  if (!globalThis.WebAssembly) throw new Error(NO_WEBASSEMBLY);
  // The style sheet hides this message. If it shows, the sheet is missing, as after a half-finished
  // upload, and the game would have no layout.
  const message = document.getElementById('no-files');
  if (message && getComputedStyle(message).display !== 'none') throw new Error(NOT_LOADED);
  try {
    return await instantiate(AS_PRELOADED).catch(() => instantiate(AFRESH));
  } catch (cause) {
    throw new Error(NOT_LOADED, { cause });
  }
}

/**
 * Compiles from bytes, because streaming fails when the host sends a wrong content type.
 * @param {RequestInit} request
 */
async function instantiate(request) {
  const bytes = embeddedWasm
    ? embeddedBytes()
    : await (await fetch(addressOf(wasmFile, import.meta.url), request)).arrayBuffer();
  return init({ module_or_path: bytes });
}
