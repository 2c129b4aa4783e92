import { page_key } from './pkg/snake.js';

/** @param {import('./main.js').Act} act */
export function listenToKeyboard(act) {
  addEventListener('keydown', (event) => {
    const isBrowsers = event.ctrlKey || event.altKey || event.metaKey;
    const pressesButton = event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key);
    if (isBrowsers || pressesButton) return;
    if (act(() => page_key(event.code ?? '', event.key ?? '', event.repeat))) event.preventDefault();
  });
}
