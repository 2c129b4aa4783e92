// Keys, and what is printed on them.

/** @typedef {{getLayoutMap(): Promise<Map<string, string>>}} Keyboard */

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {GlobalEventHandlers} scope
 * @param {import('./mount.js').MountOptions['core']} core
 */
export function listenToKeyboard({ game, act, isInSight, signal }, scope, core) {
  scope.addEventListener('keydown', (event) => {
    // Autofill sends `keydown` events that are not `KeyboardEvent`s.
    if (event.repeat === undefined || event.altKey) return;
    // A game that was scrolled away still has the focus, but the keys are meant for the page.
    if (!isInSight() || !act(() => core.key(event.code, event))) return;
    event.preventDefault();
    // The page around the game may have shortcuts of its own on these keys.
    event.stopPropagation();
  }, { signal });

  // Only Chromium tells the layout, and not in every frame. Elsewhere it is learnt key by key.
  const { keyboard } = /** @type {{keyboard?: Keyboard}} */ (navigator);
  keyboard?.getLayoutMap().then((layout) => {
    if (!signal.aborted) act(() => layout.forEach((typed, code) => game.learn_key(code, typed)));
  }, () => {});
}
