// Programs that a test starts for itself, and stops again.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

const IS_WINDOWS = process.platform === 'win32';

export class Processes {
  #running = new Set();

  /** Starts a program in a process group of its own, so that its children stop with it. */
  start(program, args, options = {}) {
    const child = spawn(program, args, { detached: !IS_WINDOWS, stdio: 'ignore', ...options });
    this.#running.add(child);
    child.on('exit', () => this.#running.delete(child));
    return child;
  }

  /** Starts a program and resolves with the first match of `pattern` in what it prints. */
  startAndAwait(pattern, program, args, options = {}) {
    const child = this.start(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    let printed = '';
    return new Promise((resolve, reject) => {
      const listen = (chunk) => {
        printed += chunk;
        if (pattern.test(printed)) resolve(printed.match(pattern));
      };
      child.stdout.on('data', listen);
      child.stderr.on('data', listen);
      child.on('error', reject);
      child.on('exit', () => reject(new Error(`${program} ended early:\n${printed}`)));
    });
  }

  /** Stops the latest first, as a browser needs its display to the end. */
  async stopAll() {
    for (const child of [...this.#running].reverse()) {
      if (!this.#running.has(child)) continue;
      // Windows has no process groups, but can end a tree.
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', child.pid, '/t', '/f']);
      else process.kill(-child.pid);
      await once(child, 'exit');
    }
  }
}

/** For a program that cannot pick a port itself. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
