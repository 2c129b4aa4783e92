// Makes the built site installable and playable offline.

import { installable } from './build-info.js';

/** Call this once the game is playable, so that its downloads delay nothing. */
export async function keepOffline() {
  if (!installable) return;
  try {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    // A browser puts off its own check for updates, and in a short visit may never make it.
    await registration.update();
  } catch {
    // The host is out of reach, or allows no worker, as over plain HTTP. The game needs none.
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
