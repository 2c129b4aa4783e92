// Ending early, as on Ctrl+C, with time to keep what is done.

import { constants } from 'node:os';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']);

/**
 * Stops these signals from ending the process. Resolves with the exit code for the first one.
 * @returns {Promise<number>}
 */
export function interruption() {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) {
      process.on(signal, () => resolve(128 + constants.signals[signal]));
    }
    // The reader has closed the pipe, as `head` does once it has its lines.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => resolve(1));
  });
}
