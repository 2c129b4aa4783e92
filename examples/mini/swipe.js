// Turns a swipe into an arrow key, and a tap into Space.

const SWIPE_PIXELS = 24;

/** @param {(code: string) => void} press */
export function listenForSwipes(press) {
  /** @type {PointerEvent | undefined} Where the finger came down, or where it last steered. */
  let start;

  addEventListener('pointerdown', (event) => {
    if (event.button === 0) start = event;
  });
  addEventListener('pointermove', (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const across = event.clientX - start.clientX;
    const down = event.clientY - start.clientY;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    if (Math.abs(across) > Math.abs(down)) press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
    else press(down > 0 ? 'ArrowDown' : 'ArrowUp');
    start = event;
  });
  addEventListener('pointerup', (event) => {
    if (event.pointerId !== start?.pointerId) return;
    // A finger that lifts without having steered has tapped.
    if (start.type === 'pointerdown') press('Space');
    start = undefined;
  });
}
