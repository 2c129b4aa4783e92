// The WebAssembly module, in a build that carries it inside the script.

import { embeddedWasm } from './build-info.js';

export const embeddedBytes = () => fromBase64(embeddedWasm);

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}
