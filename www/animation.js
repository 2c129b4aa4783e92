// Paints a celebration's frames. It has its own timer, since the game's is off by then.

const FRAME_MS = 40;

/**
 * @param {import('./mount.js').Wiring} wiring
 * @returns {(isAnimated: boolean) => void} Call it whenever the screen changes.
 */
export function createAnimation({ act, signal }) {
  let isAnimated = false;
  let timeout = 0;

  function schedule() {
    clearTimeout(timeout);
    if (isAnimated && !signal.aborted) timeout = setTimeout(paint, FRAME_MS);
  }

  function paint() {
    act(() => {});
    schedule();
  }

  signal.addEventListener('abort', schedule);
  return (nowAnimated) => {
    isAnimated = nowAnimated;
    schedule();
  };
}
