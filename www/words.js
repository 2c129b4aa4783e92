// The page's own text: its title, what a screen reader hears, and messages of failure.

import { page_activate, page_words } from './pkg/snake.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// Kept at hand, since a module that has trapped can say nothing more.
let trapMessage = '';
let reloadLabel = '';

/**
 * Setting the same text again would have a screen reader repeat it.
 * @param {Element} target
 * @param {string} text
 */
function say(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {import('./main.js').Act} act */
export function showWords(act) {
  const [language, title, label, trap, reload, page, status, ...names] = page_words();
  [trapMessage, reloadLabel] = [trap, reload];
  if (document.documentElement.lang !== language || element('console').ariaLabel !== label) {
    document.documentElement.lang = language;
    document.title = element('title').textContent = title;
    element('console').setAttribute('aria-label', label);
  }
  say(element('page'), page);
  say(element('status'), status);

  // Real buttons, for screen readers that work by touch. They are reused so as to keep the focus.
  const buttons = element('buttons');
  while (buttons.children.length > names.length) buttons.lastChild?.remove();
  names.forEach((name, nth) => {
    if (!buttons.children[nth]) {
      buttons.append(createButton(() => act(() => page_activate(nth)), -1));
    }
    say(buttons.children[nth], name);
  });
}

/**
 * @param {() => void} onclick
 * @param {number} tabIndex
 */
function createButton(onclick, tabIndex) {
  return Object.assign(document.createElement('button'), { onclick, tabIndex });
}

/** @param {string} message Empty when all is well. */
export function showTrouble(message) {
  Object.assign(element('trouble'), { textContent: message, hidden: !message });
}

export function showTrap() {
  if (!element('trouble').hidden) return;
  showTrouble(trapMessage);
  const button = createButton(() => location.reload(), 0);
  button.textContent = reloadLabel;
  element('trouble').append(button);
  button.focus();
}
