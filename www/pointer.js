// Swipes, strokes and the direction pad, by mouse, finger and pen alike.

/** @type {('pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel')[]} */
const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
const IN_SCROLLING_PANEL = '.tight:not(.bare) .page :not(.pad *)';

/**
 * In somebody's page, a finger may be only scrolling past. The game hears nothing of it until a
 * real tap has given the game the focus.
 * @param {import('./mount.js').Wiring} wiring
 * @returns {(takesGestures: boolean) => void} To be told whenever the screen changes.
 */
export function listenToPointer({ game, act, screen, canvas, isGuest, hasFocus, signal }) {
  let takesGestures = false;
  /** The ids of the pointers that came down while they were the game's. @type {Set<number>} */
  const followed = new Set();

  const isIdle = () => isGuest && !(hasFocus() && screen.matches(':focus-within'));
  const ownsFingers = () => takesGestures && !isIdle();

  function shareGestures() {
    screen.toggleAttribute('data-gestures', ownsFingers());
    screen.toggleAttribute('data-idle', isIdle());
  }

  /** @param {PointerEvent} event */
  function receive(event) {
    const { type, pointerId } = event;
    if (type === 'pointerdown') {
      const target = /** @type {Element} */ (event.target);
      const isOnField = target.matches('canvas, [data-steer], .half, .half *');
      if (!(event.pointerType === 'mouse' ? isOnField : ownsFingers())) return;
      followed.add(pointerId);
      // So that a drag which ends elsewhere still ends.
      if (isOnField && event.isTrusted) target.setPointerCapture(pointerId);
    }
    if (!followed.has(pointerId)) return;
    if (type === 'pointerup' || type === 'pointercancel') followed.delete(pointerId);
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    act(() => game.point(event, (event.clientX - left) * scale, (event.clientY - top) * scale));
  }

  for (const name of EVENTS) screen.addEventListener(name, receive, { signal });
  for (const name of ['focusin', 'focusout']) {
    screen.addEventListener(name, shareGestures, { signal });
  }
  // Or Chromium takes a quick swipe for a fling, and the next tap for the stop of that.
  screen.addEventListener('touchmove', (event) => {
    const mayScroll = /** @type {Element} */ (event.target).matches(IN_SCROLLING_PANEL);
    if (followed.size > 0 && event.cancelable && !mayScroll) event.preventDefault();
  }, { signal, passive: false });

  return (nowTakesGestures) => {
    takesGestures = nowTakesGestures;
    shareGestures();
  };
}
