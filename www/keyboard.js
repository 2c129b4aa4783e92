import { page_key } from './pkg/snake.js';

/** @param {import('./main.js').Act} act */
export function listenToKeyboard(act) {
  addEventListener('keydown', (event) => {
    // Autofill sends events that have neither.
    const { code = '', key = '' } = event;
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    const pressesButton = event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(key);
    if (isBrowsers || pressesButton) return;
    if (act(() => page_key(code, key, event.repeat))) event.preventDefault();
  });
}
