// Makes the built site installable and playable offline.

import { installable } from './build-info.js';

/** Call this once the game is playable, so that its downloads delay nothing. */
export async function keepOffline() {
  if (!installable) return;
  const registration = await register();
  addLink('manifest', 'manifest.json');
  addLink('apple-touch-icon', 'icon-192.png');
  const worker = registration?.active;
  // A browser puts off its own check for updates, and in a short visit may never make it.
  if (worker) await registration.update().catch(() => followIfMoved(worker));
}

/**
 * An update fails when the host is out of reach, but also when the game has a new address.
 * @param {ServiceWorker} worker The active worker, which finds out which it is.
 */
function followIfMoved(worker) {
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data === 'snake-moved') location.reload();
  });
  worker.postMessage('snake-update-failed');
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
