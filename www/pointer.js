// Mouse, finger and pen alike.

/** @type {('pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel')[]} */
const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];

/** In CSS pixels. By then a browser has decided whether a finger scrolls. */
const SIDEWAYS = 24;

/** @typedef {{event: PointerEvent, x: number, y: number}} Sample In the canvas's pixels. */

/**
 * In somebody's page, a finger may be only scrolling past. The game hears nothing of such a finger
 * until it lifts or goes sideways, and nothing at all if the browser scrolls with it.
 * @param {import('./mount.js').Wiring} wiring
 * @returns {(takesGestures: boolean) => void} To be told whenever the screen changes.
 */
export function listenToPointer({ game, act, root, canvas, isGuest, hasFocus, signal }) {
  let takesGestures = false;
  /** What each undecided finger has done, by its id. @type {Map<number, Sample[]>} */
  const heldBack = new Map();

  const ownsFingers = () => takesGestures && (!isGuest || hasFocus());

  function shareGestures() {
    const hostsShare = takesGestures ? 'pan-y pinch-zoom' : 'manipulation';
    canvas.style.touchAction = ownsFingers() ? 'none' : hostsShare;
  }

  /** @param {Sample} sample */
  function forward({ event, x, y }) {
    // Safari gives a frame the focus only once a finger has lifted.
    if (event.type === 'pointerup') canvas.focus({ preventScroll: true });
    canvas.style.cursor = act(() => game.point(event, x, y)) ? 'pointer' : '';
    // The focus may bring other buttons, and a press is meant for those that could be seen.
    if (event.type === 'pointerdown') canvas.focus({ preventScroll: true });
  }

  /** @param {PointerEvent} event */
  function receive(event) {
    const { type, pointerId } = event;
    if (type === 'pointerdown') {
      // So that a drag which ends outside the canvas still ends.
      if (event.isTrusted) canvas.setPointerCapture(pointerId);
      if (isGuest && event.pointerType !== 'mouse' && !ownsFingers()) heldBack.set(pointerId, []);
    }
    const scale = canvas.width / canvas.offsetWidth;
    const sample = { event, x: event.offsetX * scale, y: event.offsetY * scale };
    const samples = heldBack.get(pointerId);
    if (!samples) return forward(sample);

    samples.push(sample);
    const isOurs = type === 'pointerup' || (takesGestures && isSideways(samples[0].event, event));
    if (type === 'pointercancel') {
      heldBack.delete(pointerId);
    } else if (isOurs) {
      heldBack.delete(pointerId);
      samples.forEach(forward);
    }
  }

  for (const name of EVENTS) canvas.addEventListener(name, receive, { signal });
  root.addEventListener('focusin', shareGestures, { signal });
  root.addEventListener('focusout', shareGestures, { signal });
  return (nowTakesGestures) => {
    takesGestures = nowTakesGestures;
    shareGestures();
  };
}

/** @type {(from: PointerEvent, to: PointerEvent) => boolean} */
function isSideways(from, to) {
  const across = Math.abs(to.clientX - from.clientX);
  return across >= SIDEWAYS && across > 2 * Math.abs(to.clientY - from.clientY);
}
