// Gamepads send no events, so they are polled: but only while one is connected, and the game has
// the focus.

/** @param {import('./mount.js').Wiring} wiring */
export function listenToGamepads({ game, act, root, view, hasFocus, isInSight, signal }) {
  let frame = 0;

  function poll() {
    frame = 0;
    if (signal.aborted || !hasFocus()) return;
    const gamepads = connected();
    if (isInSight()) act(() => game.read_gamepads(gamepads));
    if (gamepads.length) frame = requestAnimationFrame(poll);
  }

  const wake = () => frame || poll();
  for (const name of ['gamepadconnected', 'focus']) view.addEventListener(name, wake, { signal });
  root.addEventListener('focusin', wake, { signal });
  addEventListener('gamepaddisconnected', () => {
    cancelAnimationFrame(frame);
    poll();
  }, { signal });
}

function connected() {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // A frame may lack the permission, and a page on plain HTTP may lack `getGamepads`.
    return [];
  }
}
