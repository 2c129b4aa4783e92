// The WebAssembly module, in a build that carries it inside the script.

import { embeddedWasm } from './build-info.js';

export function embeddedBytes() {
  return Uint8Array.from(atob(embeddedWasm), (byte) => byte.charCodeAt(0));
}
