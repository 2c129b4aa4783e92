// Swipes, strokes and the direction pad, by mouse, finger and pen alike.

/** @type {('pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel')[]} */
const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
const IN_SCROLLING_PANEL = '.tight:not(.bare) .page :not(.pad *)';

/**
 * In another site's page, a finger may only be scrolling past. So touches reach the game only after
 * a tap has given it the focus.
 * @param {import('./mount.js').Wiring} wiring
 * @returns {(takesGestures: boolean) => void} Call it whenever the screen changes.
 */
export function listenToPointer({ game, act, screen, canvas, isGuest, hasFocus, signal }) {
  let takesGestures = false;
  /** The ids of the pointers whose events go to the game. @type {Set<number>} */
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
      // Capturing makes sure that the release arrives, even outside the game.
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
  // Without this, Chromium takes a quick swipe for a fling, and swallows the next tap to stop it.
  screen.addEventListener('touchmove', (event) => {
    const mayScroll = /** @type {Element} */ (event.target).matches(IN_SCROLLING_PANEL);
    if (followed.size > 0 && event.cancelable && !mayScroll) event.preventDefault();
  }, { signal, passive: false });

  return (nowTakesGestures) => {
    takesGestures = nowTakesGestures;
    shareGestures();
  };
}
