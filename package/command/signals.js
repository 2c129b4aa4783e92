// Ending early, as on Ctrl+C, with time to keep what is done.

import { constants } from 'node:os';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']);

/**
 * From now on no such signal ends the process. Resolves with the exit code for the first.
 * @returns {Promise<number>}
 */
export function interruption() {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) {
      process.on(signal, () => resolve(128 + constants.signals[signal]));
    }
    // Whoever read the output has had enough, as `head` has after its lines.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => resolve(1));
  });
}
