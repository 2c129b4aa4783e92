// Makes the built site installable and playable offline.

import { installable } from './build-info.js';

/** Call this once the game is playable, so that its downloads delay nothing. */
export async function keepOffline() {
  if (!installable) return;
  const registration = await register();
  addLink('manifest', 'manifest.json');
  addLink('apple-touch-icon', 'icon-192.png');
  // A browser puts off its own check for updates, and in a short visit may never make it.
  // This one fails when the host is out of reach, and the next visit tries again.
  if (registration?.active) await registration.update().catch(() => {});
}

async function register() {
  try {
    return await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Plain HTTP, sandboxed frames and some private windows allow no worker. The game needs none.
  }
}

/**
 * @param {string} rel
 * @param {string} href
 */
function addLink(rel, href) {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}
