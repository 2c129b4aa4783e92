// Keeps one whole version of the site for offline play.
// A version is stored only once every file of it has arrived intact. A page that is already
// open has loaded all it needs and is never reloaded, so an update cannot interrupt a game.

import { offlineFiles, version } from './build-info.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const PAGE = 'index.html';
const FILE_OF_ANY_VERSION = /^snake-[0-9a-f]+\.(css|js|wasm)$/;
/** Hosts recompress pictures, and any version's will do. So these need not match their hashes. */
const PICTURE = /\.(png|svg)$/;
/** A host that accepts a request may never answer it. */
const PROBE_TIMEOUT_MS = 1000;
const THIS_COMPUTER = ['127.0.0.1', 'localhost'];

// Caches belong to the whole origin. The scope in the name keeps ours apart from another copy's.
const CACHE_PREFIX = `snake ${scope} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener('install', (event) => {
  event.waitUntil(storeVersion().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));

worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const [file] = url.slice(scope.length).split(/[?#]/);
  if (file === '' || file === PAGE) {
    event.respondWith(servePage(event));
  } else if (Object.hasOwn(offlineFiles, file) || FILE_OF_ANY_VERSION.test(file)) {
    event.respondWith(findStored(file).then((stored) => stored ?? fetch(event.request)));
  }
});

// The page sends this only once it has loaded, so no file that it still needs is deleted.
worker.addEventListener('message', (event) => {
  if (event.data === 'snake-update-failed') event.waitUntil(followMove(event.source));
});

async function storeVersion() {
  const downloads = await Promise.all([
    downloadPage(),
    ...Object.entries(offlineFiles)
      .map(([file, integrity]) => download(file, PICTURE.test(file) ? '' : integrity)),
  ]);
  const [page, ...files] = downloads;
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, response }) => cache.put(file, response)));
  // The page goes in last, so wherever it is found, its files are there too.
  await cache.put(page.file, page.response);
}

/** Hosts often add a script to a page, so it is known by its stamp instead of a hash. */
async function downloadPage() {
  const page = await download(PAGE);
  const html = await page.response.clone().text();
  if (!html.includes(version)) throw new Error(`${PAGE} is from another version`);
  return page;
}

/**
 * @param {string} file
 * @param {string} [integrity]
 */
async function download(file, integrity) {
  const response = await fetch(file, { cache: 'reload', integrity });
  if (!response.ok) throw new Error(`${file} is missing`);
  // Copying the response clears its `redirected` flag, with which a browser refuses it as a page.
  return { file, response: new Response(await response.blob(), response) };
}

/** Spares the version before this one, as a page that is loading just now may still need it. */
async function dropOldVersions() {
  const older = await otherVersions();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** The caches of this copy's other versions, oldest first. */
async function otherVersions() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {FetchEvent} event */
async function servePage(event) {
  if (await isDevelopmentServer()) return fetch(event.request);
  const stored = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  // Something else on this origin has emptied the cache.
  event.waitUntil(storeVersion());
  return fetch(event.request);
}

/**
 * Whether the site has moved. A browser follows no redirect when it updates a worker, so this
 * worker would serve its old version for ever. A redirect of the page counts only if the worker's
 * own file is gone, since some hosts always redirect ./ to index.html.
 */
async function hasMoved() {
  const ownFile = await probe(location.href);
  const isGone = ownFile && ownFile.status >= 400;
  const answer = isGone ? await probe(scope) : ownFile;
  return answer?.type === 'opaqueredirect';
}

/**
 * If the site has moved, unregisters this worker and tells the page, which reloads from the host.
 * @param {ExtendableMessageEvent['source']} page
 */
async function followMove(page) {
  if (!(await hasMoved())) return;
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherVersions())].map((name) => caches.delete(name)));
  page?.postMessage('snake-moved');
}

/** @param {string} file */
async function findStored(file) {
  for (const cacheName of [CACHE, ...(await otherVersions())]) {
    const stored = await caches.match(file, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
}

/** Whether `cargo xtask play` has taken over the port on which this site was once tried out. */
async function isDevelopmentServer() {
  if (!THIS_COMPUTER.includes(location.hostname)) return false;
  const late = new Promise((resolve) => setTimeout(resolve, PROBE_TIMEOUT_MS));
  const answer = await Promise.race([probe(location.href), late]);
  return answer?.headers.get('Server') === 'snake-xtask';
}

/**
 * The host's own answer for `url`, with no body. Undefined when the host is out of reach.
 * @param {string} url
 */
function probe(url) {
  const options = /** @type {const} */ ({ method: 'HEAD', cache: 'no-store', redirect: 'manual' });
  return fetch(url, options).catch(() => undefined);
}
