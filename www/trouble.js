// Messages of failure, which cover the game.

/** This text is here because the game's own are inside the module, which has stopped. */
const NOT_STARTED = `Snake did not start, perhaps for lack of memory. Close other tabs, and reload.
游戏启动失败，可能是内存不足。请关闭其他标签页后刷新。
遊戲啟動失敗，可能是記憶體不足。請關閉其他分頁後重新整理。`;

/**
 * Tells why the game did not start.
 * @param {HTMLElement} trouble
 * @param {Error} error
 */
export function showFailure(trouble, error) {
  // A trap's own message is only "unreachable".
  const hasStopped = ['RuntimeError', 'RangeError'].includes(error.name);
  showTrouble(trouble, hasStopped ? NOT_STARTED : error.message);
}

/**
 * @param {HTMLElement} trouble
 * @param {string} message
 */
export function showTrouble(trouble, message) {
  Object.assign(trouble, { textContent: message, hidden: false });
  trouble.style.cssText = `position: absolute; inset: 0; z-index: 1; margin: 0; padding: 1em;
    display: grid; place-content: center; gap: 1em; background: #000; color: #ccc;
    font: 18px/1.6 sans-serif; text-align: center; white-space: pre-line`;
}

/**
 * @param {HTMLElement} trouble
 * @param {import('./pkg/snake.js').PageFacts} words
 */
export function showTrap(trouble, { trapMessage, reloadLabel }) {
  if (!trouble.hidden) return;
  showTrouble(trouble, trapMessage);
  const button = trouble.appendChild(document.createElement('button'));
  Object.assign(button, { textContent: reloadLabel, onclick: () => location.reload() });
  button.style.cssText = 'margin: auto; padding: 0.7em 2em; font: inherit';
  button.focus({ preventScroll: true });
}
