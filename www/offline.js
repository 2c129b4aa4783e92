// Makes the built site installable and playable offline.

import { installable } from './build-info.js';

/** Call this once the game is playable, so that its downloads delay nothing. */
export async function keepOffline() {
  if (!installable) return;
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Plain HTTP, sandboxed frames and some private windows allow no worker. The game needs none.
  }
  addLink('manifest', 'manifest.json');
  addLink('apple-touch-icon', 'icon-192.png');
}

/**
 * @param {string} rel
 * @param {string} href
 */
function addLink(rel, href) {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}
