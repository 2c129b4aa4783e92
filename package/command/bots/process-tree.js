// Starts a command so that it can be ended with all that it has started.

import { spawn, spawnSync } from 'node:child_process';

/** How to end each tree that this thread has started, and that still runs. */
const running = new Set();
process.on('exit', () => running.forEach((kill) => kill()));

/**
 * The tree ends when `kill` is called, when its first process ends, and when this one does.
 * @param {string} command A line for the system's shell.
 */
export function startTree(command) {
  const tree = process.platform === 'win32' ? startOnWindows(command) : startGroup(command);
  const kill = () => void (running.delete(kill) && tree.kill());
  if (tree.child.pid !== undefined) running.add(kill);
  tree.child.on('exit', kill);
  return { child: tree.child, kill };
}

/** @param {string} command */
function startGroup(command) {
  // Detached, it leads a process group, which one signal can end.
  const child = spawn(command, { shell: true, detached: true });
  // No code of ours runs after a SIGKILL. But the watchdog's input ends, and it does the killing.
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

/** @param {string} command */
function startOnWindows(command) {
  const child = spawn(command, { shell: true });
  function kill() {
    // Once Node has seen a process end, Windows may give its id to somebody else's.
    const isOurs = child.exitCode === null && child.signalCode === null;
    if (isOurs) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  }
  return { child, kill };
}
