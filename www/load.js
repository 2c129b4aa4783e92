// Loads the WebAssembly module, or says why it cannot.
// The game's texts are inside the module, so these two are here, in all three languages.

import { embeddedWasm, wasmFile } from './build-info.js';
import init from './pkg/snake.js';

const NO_WEBASSEMBLY = `Snake needs WebAssembly. Turn it on, or use a newer browser.
游戏需要 WebAssembly。请启用它，或使用新版浏览器。
遊戲需要 WebAssembly。請啟用它，或使用新版瀏覽器。`;

const NOT_LOADED = `Snake did not load. Check the connection and reload, or use a newer browser.
游戏未能加载。请检查网络并刷新，或使用新版浏览器。
遊戲未能載入。請檢查網路並重新整理，或使用新版瀏覽器。`;

/**
 * Makes the exports of pkg/snake.js ready to call. Rejects with a message for the player.
 * @returns {Promise<import('./pkg/snake.js').InitOutput>}
 */
export async function loadModule() {
  if (!globalThis.WebAssembly) throw new Error(NO_WEBASSEMBLY);
  // A half-finished upload can lack style.css, without which the canvas has no size.
  const isUnstyled = getComputedStyle(document.documentElement).overflow === 'visible';
  if (isUnstyled) throw new Error(NOT_LOADED);
  try {
    // The second try goes past the HTTP cache, which may hold a half-uploaded file.
    return await instantiate('default').catch(() => instantiate('reload'));
  } catch (cause) {
    throw new Error(NOT_LOADED, { cause });
  }
}

/**
 * Compiles from bytes, because streaming fails when the host sends a wrong content type.
 * @param {RequestCache} cache
 */
async function instantiate(cache) {
  const bytes = embeddedWasm
    ? Uint8Array.from(atob(embeddedWasm), (byte) => byte.charCodeAt(0))
    : await (await fetch(new URL(wasmFile, import.meta.url), { cache })).arrayBuffer();
  return init({ module_or_path: bytes });
}
