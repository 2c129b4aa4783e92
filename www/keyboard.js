// Keys, and what is printed on them.

/** @typedef {{getLayoutMap(): Promise<Map<string, string>>}} Keyboard */

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {GlobalEventHandlers} scope
 */
export function listenToKeyboard({ game, act, signal }, scope) {
  scope.addEventListener('keydown', (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement;
    const pressesButton = isOnButton && /^(Enter| )$/.test(event.key);
    // Autofill sends events that are no keyboard's.
    if (!(event instanceof KeyboardEvent) || event.altKey || pressesButton) return;
    if (act(() => game.press(event))) event.preventDefault();
  }, { signal });

  // Only Chromium tells the layout, and not in every frame. Elsewhere it is learnt key by key.
  const { keyboard } = /** @type {{keyboard?: Keyboard}} */ (navigator);
  keyboard?.getLayoutMap().then((layout) => {
    if (!signal.aborted) act(() => layout.forEach((typed, code) => game.learn_key(code, typed)));
  }, () => {});
}
