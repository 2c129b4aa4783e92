// What differs between builds. These values suit `cargo xtask play`;
// `cargo xtask dist` bundles its own in their place.

/** The module's address, relative to the script that loads it. */
export const wasmFile = 'pkg/snake_bg.wasm';

/** The module itself in base64, where a script carries it. @type {string} */
export const embeddedWasm = '';

/** The address of the Chinese characters' bitmaps, relative to the page. */
export const hanziFile = 'pkg/hanzi.bin';

/** Those bitmaps in base64, where a script carries them. @type {string} */
export const embeddedHanzi = '';

/** console.css, in the element's script. @type {string} */
export const embeddedStyle = '';

/** Whether a manifest and a service worker stand beside the page. @type {boolean} */
export const installable = false;

/** A digest of the whole site, which is also stamped at the end of index.html. */
export const version = '';

/** The other files that offline play needs, each with its hash. @type {Record<string, string>} */
export const offlineFiles = {};
