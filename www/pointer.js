// Mouse, finger and pen alike.

import { page_pointer } from './pkg/snake.js';

const EVENTS = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./main.js').Act} act
 */
export function listenToPointer(canvas, act) {
  // With two thumbs on the glass, the later one counts.
  /** @type {number | undefined} */
  let down;
  EVENTS.forEach((name, kind) => {
    canvas.addEventListener(name, (event) => {
      if (event.button > 0) return;
      if (name === 'pointerdown') {
        down = event.pointerId;
        canvas.focus({ preventScroll: true });
        // So that a drag which ends outside the window still ends.
        if (event.isTrusted) canvas.setPointerCapture(down);
      }
      const isTouch = event.pointerType === 'touch';
      if (isTouch && event.pointerId !== down) return;
      const [x, y] = [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
      canvas.style.cursor = act(() => page_pointer(kind, x, y, isTouch)) ? 'pointer' : '';
    });
  });
}
