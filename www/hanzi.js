// The bitmaps of the Chinese characters, which only those who read Chinese download.
// Until they arrive, or if they never do, the browser's own font stands in.

import { embeddedHanzi, hanziFile } from './build-info.js';
import { addressOf, fromBase64 } from './embedded.js';

/** @type {Promise<Uint8Array | undefined> | undefined} */
let download;

/**
 * Resolves with nothing if `language` needs no such file, or it cannot be had.
 * @param {string} language A tag, such as `zh-Hans`.
 */
export async function hanziFor(language) {
  if (!language.startsWith('zh')) return;
  if (embeddedHanzi) return fromBase64(embeddedHanzi);
  return (download ??= fetchHanzi().catch(() => undefined));
}

async function fetchHanzi() {
  const response = await fetch(addressOf(hanziFile, document.baseURI));
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}
