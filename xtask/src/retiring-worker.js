// `cargo xtask play` sends this to a browser that checks an old service worker for updates.
// It replaces that worker, removes itself, and reloads the pages that the old one served.

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(retire()));

async function retire() {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll()) page.navigate(page.url);
}
