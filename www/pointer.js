// Mouse, finger and pen alike.

/** @type {('pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel')[]} */
const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];

/** @param {import('./mount.js').Wiring} wiring */
export function listenToPointer({ game, act, canvas, signal }) {
  /** @param {PointerEvent} event */
  function forward(event) {
    // A finger may be only scrolling past, so it takes the focus when it lifts.
    const takesFocus = event.pointerType === 'touch' ? 'pointerup' : 'pointerdown';
    if (event.type === takesFocus) canvas.focus({ preventScroll: true });
    // So that a drag which ends outside the canvas still ends.
    if (event.type === 'pointerdown' && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    const scale = canvas.width / canvas.offsetWidth;
    const isOnButton = act(() => game.point(event, event.offsetX * scale, event.offsetY * scale));
    canvas.style.cursor = isOnButton ? 'pointer' : '';
  }
  for (const name of EVENTS) canvas.addEventListener(name, forward, { signal });
}
