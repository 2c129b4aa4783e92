// Starts a command so that it can be killed together with every process that it starts.

import { spawn, spawnSync } from 'node:child_process';

/**
 * A line for the system's shell; or a file to run with no shell, so that any name is safe.
 * @typedef {string | { file: string, args: string[], folder: string }} Command
 */

/** How to end each tree that this thread has started, and that still runs. */
const running = new Set();
process.on('exit', () => running.forEach((kill) => kill()));

/**
 * The tree ends when `kill` is called, when its first process ends, and when this one does.
 * @param {Command} command
 */
export function startTree(command) {
  const tree = process.platform === 'win32' ? startOnWindows(command) : startGroup(command);
  const kill = () => void (running.delete(kill) && tree.kill());
  if (tree.child.pid !== undefined) running.add(kill);
  tree.child.on('exit', kill);
  return { child: tree.child, kill };
}

/** @param {Command} command */
function startGroup(command) {
  // Detached, it leads a process group, which one signal can end.
  const child = start(command, { detached: true });
  if (child.pid === undefined) return { child, kill() {} };
  // If this process gets a SIGKILL, it cannot clean up. A watchdog shell then sees its input end,
  // and kills the group.
  const watchdog = spawn(`read -r _; kill -s KILL -- -${child.pid}`, {
    shell: true,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  function kill() {
    try {
      process.kill(-Number(child.pid), 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    watchdog.kill('SIGKILL');
  }
  return { child, kill };
}

/** @param {Command} command */
function startOnWindows(command) {
  const child = start(command, { detached: false });
  function kill() {
    // Once Node has seen a process end, Windows may give its id to somebody else's.
    const isOurs = child.exitCode === null && child.signalCode === null;
    if (isOurs) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  }
  return { child, kill };
}

/**
 * @param {Command} command
 * @param {{ detached: boolean }} options
 */
function start(command, options) {
  if (typeof command === 'string') return spawn(command, { ...options, shell: true });
  return spawn(command.file, command.args, { ...options, cwd: command.folder });
}
