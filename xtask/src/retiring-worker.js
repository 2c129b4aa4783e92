// Replaces an old service worker, removes itself and the game's caches, and reloads the pages
// that the old one served. `cargo xtask play` sends it, and a site that closes can leave it behind.

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(retire()));

async function retire() {
  await self.registration.unregister();
  for (const name of await caches.keys()) {
    // The same start as www/service-worker.js gives to the names of its caches.
    if (name.startsWith(`snake ${self.registration.scope} `)) await caches.delete(name);
  }
  for (const page of await self.clients.matchAll()) page.navigate(page.url);
}
