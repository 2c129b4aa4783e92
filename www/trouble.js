// Messages of failure, which cover the game.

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
 * @param {import('./pkg/snake.js').PageWords} words
 */
export function showTrap(trouble, { trapMessage, reloadLabel }) {
  if (!trouble.hidden) return;
  showTrouble(trouble, trapMessage);
  const button = trouble.appendChild(document.createElement('button'));
  Object.assign(button, { textContent: reloadLabel, onclick: () => location.reload() });
  button.style.cssText = 'margin: auto; padding: 0.7em 2em; font: inherit';
  button.focus({ preventScroll: true });
}
