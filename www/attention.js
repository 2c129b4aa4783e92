// Whether the player is attending to the game. When they stop, it pauses.

/** With less than this share of it in the window, a game is out of sight. */
const LEAST_SEEN = 0.5;

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {() => void} suspend
 */
export function suspendWhenLeft({ root, view, hasFocus, signal }, suspend) {
  /** @type {(target: EventTarget | undefined, name: string, listener: () => unknown) => void} */
  const on = (target, name, listener) => target?.addEventListener(name, listener, { signal });
  on(view, 'blur', suspend);
  // The first comes early enough for a write to end before the next page reads. Phones may skip it.
  on(view, 'beforeunload', suspend);
  on(view, 'pagehide', suspend);
  on(view.document, 'visibilitychange', suspend);
  // The focus also moves among the game's own buttons, and out of one that is being removed.
  root.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget && !root.contains(/** @type {Node} */ (relatedTarget))) suspend();
    else setTimeout(() => signal.aborted || hasFocus() || suspend());
  }, { signal });
  // Nobody can steer while turning a tablet, and a guest's box may keep its shape through the turn.
  on(screen.orientation, 'change', suspend);
  // Safari before 16.4 has only this event for it.
  on(view, 'orientationchange', suspend);
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {() => void} suspend Called when the game goes out of sight.
 * @returns {{isInSight: () => boolean}}
 */
export function watchSight({ root, signal }, suspend) {
  let isInSight = false;
  /** A game that the player has just turned to is in sight if any of it is. */
  let isChosen = false;

  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
    const wasInSight = isInSight;
    isInSight = intersectionRatio >= LEAST_SEEN || (isChosen && intersectionRatio > 0);
    isChosen = false;
    if (isInSight || !(wasInSight || !isIntersecting)) return;
    // Or a finger that scrolls back over the game would steer it.
    if (matchMedia('(pointer: coarse)').matches) {
      /** @type {HTMLElement | null} */ (root.querySelector(':focus'))?.blur();
    }
    suspend();
  }, { threshold: [0, LEAST_SEEN] });
  observer.observe(root);
  signal.addEventListener('abort', () => observer.disconnect());

  function choose() {
    isInSight = isChosen = true;
    // Observing afresh brings a report, which corrects this if none of the game shows.
    observer.disconnect();
    observer.takeRecords();
    observer.observe(root);
  }
  for (const name of ['focusin', 'click']) root.addEventListener(name, choose, { signal });

  return { isInSight: () => isInSight };
}

/**
 * Keeps the game told whether it has the keys, so that it names none that would not reach it.
 * @param {import('./mount.js').Wiring} wiring
 */
export function followFocus({ game, act, root, view, hasFocus, signal }) {
  const tell = () => signal.aborted || act(() => game.set_focus(hasFocus()));
  for (const name of ['focus', 'blur']) view.addEventListener(name, tell, { signal });
  root.addEventListener('focusin', tell, { signal });
  // Only afterwards is it known where the focus has gone.
  root.addEventListener('focusout', () => setTimeout(tell), { signal });
  tell();
}
