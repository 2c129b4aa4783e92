// A running program that is spoken to in lines, and that can be stopped with all that it started.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const IS_WINDOWS = process.platform === 'win32';

/** A longer line is cut here, so a program that never ends its line cannot fill the memory. */
const LONGEST_LINE = 1000;

/** The time in which a program may finish by itself, once its input has ended. */
const GRACE_MS = 1000;

export class Program {
  #child;
  #output;
  #exit;
  #unread = '';

  /** @param {string} command A line for the system's shell. */
  constructor(command) {
    // Detached, it leads a process group, which one signal can end.
    this.#child = spawn(command, {
      shell: true,
      detached: !IS_WINDOWS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#exit = once(this.#child, 'exit');
    this.#output = this.#child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    // Writing to a program that has ended fails. `ask` learns of that from its output.
    this.#child.stdin.on('error', () => {});
  }

  /**
   * Writes a line, and resolves with the next that the program prints, or null if there is none.
   * @param {string} line
   */
  async ask(line) {
    await new Promise((resolve) => this.#child.stdin.write(`${line}\n`, resolve));
    while (!this.#unread.includes('\n') && this.#unread.length < LONGEST_LINE) {
      const { done, value } = await this.#output.next();
      if (done) return null;
      this.#unread += value;
    }
    const [answer] = this.#unread.split('\n', 1);
    this.#unread = this.#unread.slice(answer.length + 1);
    return answer.slice(0, LONGEST_LINE);
  }

  /** Waits for the program's end, and tells how it came. */
  async ending() {
    const [code, signal] = await this.#exit;
    return signal ? `signal ${signal}` : `exit code ${code}`;
  }

  /** Ends its input, and gives it a moment to finish. */
  async finish() {
    this.#child.stdin.end();
    await Promise.race([this.#exit, setTimeout(GRACE_MS, null, { ref: false })]);
  }

  kill() {
    const pid = /** @type {number} */ (this.#child.pid);
    try {
      // Windows has no process groups, but can end a tree.
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
  }
}
