// Where the game's files are: inside the script, or beside it.

import { embeddedWasm } from './build-info.js';

export const embeddedBytes = () => fromBase64(embeddedWasm);

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/**
 * A file's address without any login, which `fetch` would refuse. The browser sends the login
 * anyway.
 * @type {(file: string, base: string) => URL}
 */
export const addressOf = (file, base) =>
  Object.assign(new URL(file, base), { username: '', password: '' });
