// Keys, and what is printed on them.

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {GlobalEventHandlers} scope
 */
export function listenToKeyboard({ game, act, signal }, scope) {
  scope.addEventListener('keydown', (event) => {
    const pressesButton = event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key);
    // Autofill sends events that are no keyboard's.
    if (!(event instanceof KeyboardEvent) || event.altKey || pressesButton) return;
    if (act(() => game.press(event))) event.preventDefault();
  }, { signal });

  // Only Chromium tells the layout, and not in every frame. Elsewhere the game learns it key by key.
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => signal.aborted || act(() => layout.forEach((typed, code) => game.learn_key(code, typed))),
    () => {},
  );
}
