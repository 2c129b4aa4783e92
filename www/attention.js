// Pauses the game when the player turns away: it loses the focus, is hidden or scrolls out of view.

/** A game is out of sight if less than this share of it is in the window. */
const LEAST_SEEN = 0.5;

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {() => void} suspend
 */
export function suspendWhenLeft({ root, view, hasFocus, signal }, suspend) {
  /** @type {(target: EventTarget | undefined, name: string, listener: () => unknown) => void} */
  const on = (target, name, listener) => target?.addEventListener(name, listener, { signal });
  on(view, 'blur', suspend);
  // `beforeunload` comes early enough for the save to finish before the next page reads it. Phones
  // may skip that event, so `pagehide` is needed too.
  on(view, 'beforeunload', suspend);
  on(view, 'pagehide', suspend);
  on(view.document, 'visibilitychange', suspend);
  // `focusout` also fires when the focus moves among the game's own buttons, or when the focused
  // button is removed. Neither should pause the game.
  root.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget && !root.contains(/** @type {Node} */ (relatedTarget))) suspend();
    else setTimeout(() => signal.aborted || hasFocus() || suspend());
  }, { signal });
  // Nobody can steer while rotating a tablet. An embedded game's box may keep its shape through the
  // rotation, so a resize would not show it.
  on(screen.orientation, 'change', suspend);
  // Safari before 16.4 has no `screen.orientation`.
  on(view, 'orientationchange', suspend);
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {() => void} suspend Called when the game goes out of sight.
 * @returns {{isInSight: () => boolean}}
 */
export function watchSight({ root, signal }, suspend) {
  let isInSight = false;
  /** Whether the player has just clicked or focused the game. Then any visible part counts. */
  let isChosen = false;

  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
    const wasInSight = isInSight;
    isInSight = intersectionRatio >= LEAST_SEEN || (isChosen && intersectionRatio > 0);
    isChosen = false;
    if (isInSight || !(wasInSight || !isIntersecting)) return;
    // Drop the focus, or a finger that scrolls back over the game would steer it.
    if (matchMedia('(pointer: coarse)').matches) {
      /** @type {HTMLElement | null} */ (root.querySelector(':focus'))?.blur();
    }
    suspend();
  }, { threshold: [0, LEAST_SEEN] });
  observer.observe(root);
  signal.addEventListener('abort', () => observer.disconnect());

  function choose() {
    isInSight = isChosen = true;
    // Observing afresh triggers a report, which corrects `isInSight` if none of the game shows.
    observer.disconnect();
    observer.takeRecords();
    observer.observe(root);
  }
  for (const name of ['focusin', 'click']) root.addEventListener(name, choose, { signal });

  return { isInSight: () => isInSight };
}

/**
 * Tells the game whether it has the focus, so that it does not name keys that would not reach it.
 * @param {import('./mount.js').Wiring} wiring
 */
export function followFocus({ game, act, root, view, hasFocus, signal }) {
  const tell = () => signal.aborted || act(() => game.set_focus(hasFocus()));
  for (const name of ['focus', 'blur']) view.addEventListener(name, tell, { signal });
  root.addEventListener('focusin', tell, { signal });
  // Where the focus has gone is known only after the event.
  root.addEventListener('focusout', () => setTimeout(tell), { signal });
  tell();
}
