// Mouse, finger and pen alike.

const EVENTS = /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel']);

/** @param {import('./mount.js').Wiring} wiring */
export function listenToPointer({ game, act, canvas, signal }) {
  /** @param {PointerEvent} event */
  function forward(event) {
    // A finger may be only scrolling past, so it takes the focus when it lifts.
    if (event.type === (event.pointerType === 'touch' ? 'pointerup' : 'pointerdown')) canvas.focus({ preventScroll: true });
    // So that a drag which ends outside the canvas still ends.
    if (event.type === 'pointerdown' && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const scale = canvas.width / canvas.offsetWidth;
    canvas.style.cursor = act(() => game.point(event, event.offsetX * scale, event.offsetY * scale)) ? 'pointer' : '';
  }
  for (const name of EVENTS) canvas.addEventListener(name, forward, { signal });
}
