// Gamepads send no events, so they are polled: but only while one is connected, and the game has
// the focus.

/** @param {import('./mount.js').Wiring} wiring */
export function listenToGamepads({ game, act, root, hasFocus, isInSight, signal }) {
  let frame = 0;

  function poll() {
    frame = 0;
    if (signal.aborted || !hasFocus()) return;
    const pads = connected();
    if (isInSight()) for (const pad of pads) act(() => game.read_gamepad(pad));
    if (pads.length) frame = requestAnimationFrame(poll);
  }

  const wake = () => frame || poll();
  for (const name of ['gamepadconnected', 'focus']) addEventListener(name, wake, { signal });
  root.addEventListener('focusin', wake, { signal });
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    act(() => game.forget_gamepad(gamepad.index));
  }, { signal });
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may lack the permission, and plain HTTP the function.
    return [];
  }
}
