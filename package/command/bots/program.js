// A running program that is spoken to in lines.

import { basename } from 'node:path';
import { plainLines } from '../text.js';
import { within } from './deadline.js';
import { startTree } from './process-tree.js';

/** A longer line is cut here, so a program that never ends its line cannot fill the memory. */
const LONGEST_LINE = 1000;

/** Only this many characters are kept, from the end, between two calls of `takeLog`. */
const LONGEST_LOG = 10_000;

/** While this much is queued on our standard error, a program's log is not passed on to it. */
const MOST_UNSHOWN = 1_000_000;

/** The time in which a program may finish by itself, once its input has ended. */
const GRACE_MS = 1000;

/** After a program exits or its output ends, the time to wait for the other of the two. */
const ENDING_MS = 500;

export class Program {
  /** How it ended, once it has. @type {string | undefined} */
  ending;
  /** What it has printed, and nobody has read. */
  unread = '';

  #tree;
  #ended;
  #logged = '';
  #wake = () => {};

  /**
   * @param {import('./process-tree.js').Command} command
   * @param {{ showsLog: boolean }} settings Whether its standard error goes on to ours.
   */
  constructor(command, { showsLog }) {
    this.#tree = startTree(command);
    const { stdin, stdout, stderr } = this.#tree.child;
    // Writing to a program that has ended fails. `ending` reports that more clearly.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text) => {
      if (this.unread.length < LONGEST_LINE) this.unread += text;
      this.#wake();
    });
    stderr.setEncoding('utf8').on('data', (text) => {
      this.#logged = (this.#logged + text).slice(-LONGEST_LOG);
      if (showsLog && process.stderr.writableLength < MOST_UNSHOWN) {
        process.stderr.write(plainLines(text));
      }
    });
    this.#ended = endingOf(this.#tree.child).then((ending) => {
      this.ending = ending;
      this.#wake();
    });
  }

  /** @param {string} line */
  writeLine(line) {
    this.#tree.child.stdin.write(`${line}\n`);
  }

  /** Resolves with the next line that it prints, or with null if it ends first. */
  async readLine() {
    while (!this.unread.includes('\n') && this.unread.length < LONGEST_LINE) {
      if (this.ending) return null;
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    const [line] = this.unread.split('\n', 1);
    this.unread = this.unread.slice(line.length + 1);
    return line.slice(0, LONGEST_LINE);
  }

  /** What it has written to standard error since the last call. */
  takeLog() {
    const logged = this.#logged;
    this.#logged = '';
    return logged;
  }

  /** Ends its input, and gives it a moment to finish. */
  async finish() {
    this.#tree.child.stdin.end();
    await within(GRACE_MS, this.#ended);
  }

  kill() {
    this.#tree.kill();
    for (const stream of this.#tree.child.stdio) stream?.destroy();
  }
}

/**
 * A program has ended when it exits, though a child may hold its output open, and also when it
 * closes its output and lives on.
 * @param {import('node:child_process').ChildProcessWithoutNullStreams} child
 */
async function endingOf(child) {
  const closed = new Promise((resolve) => child.on('close', resolve));
  const error = await new Promise((resolve) => {
    child.on('error', resolve).on('exit', () => resolve(null));
    child.stdout.on('end', () => resolve(null));
  });
  if (error) return `${basename(child.spawnfile)} could not be started (${error.code})`;
  await within(ENDING_MS, closed);
  if (child.signalCode) return `it ended with signal ${child.signalCode}`;
  if (child.exitCode !== null) return `it ended with exit code ${child.exitCode}`;
  return 'it closed its output';
}
