// `--log`: what each bot was sent, what it answered and what it logged, step by step.

import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { UsageError, readingInput } from '../usage.js';

const BEGINNING = '{"seed":';

export class StepLog {
  #descriptor;

  /** @param {string} file An earlier log is overwritten, but any other file is refused. */
  constructor(file) {
    if (readingInput(() => holdsSomethingElse(file))) {
      throw new UsageError(`--log would overwrite ${file}, which is no log`);
    }
    this.#descriptor = readingInput(() => openSync(file, 'w'));
  }

  /**
   * @param {{ seed: number, step: number, seat: number, name: string }} place
   * @param {import('../bots/bot.js').Answer} answer
   */
  add({ seed, step, seat, name }, { sent, text = null, ms, logged = '', fault }) {
    if (!sent && !logged && !fault) return;
    const heard = { answer: text, ms: ms && Number(ms.toFixed(1)), logged, fault };
    const line = JSON.stringify({ seed, step, seat, name, ...heard, sent });
    writeFileSync(this.#descriptor, `${line}\n`);
  }
}

/** @param {string} file */
function holdsSomethingElse(file) {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return false;
  const beginning = Buffer.alloc(BEGINNING.length);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, beginning);
  closeSync(descriptor);
  return beginning.toString() !== BEGINNING;
}
