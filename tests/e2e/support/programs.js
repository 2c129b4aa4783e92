// Where the browsers are, and how to start them without background traffic.

import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The WebDriver settings, which the wasm-bindgen tests use too. */
export const CAPABILITIES = JSON.parse(
  readFileSync(new URL('../../webdriver.json', import.meta.url)),
);

export const CHROMIUM_FLAGS = CAPABILITIES['goog:chromeOptions'].args;

/** The path in the environment variable `setting`, or else the first of `names` on PATH. */
export function findProgram(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] ?? candidates.find(existsSync);
  if (!path) throw new Error(`${names[0]} is missing. Run \`cargo xtask test\` or set ${setting}.`);
  return path;
}

export function findChromium() {
  return findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');
}
