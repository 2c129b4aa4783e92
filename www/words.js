// What a screen reader finds in place of the canvas's pixels.

const UNSEEN = `position: absolute; top: 0; left: 0; margin: 0; padding: 0; border: 0;
  opacity: 0; overflow: hidden; pointer-events: none;`;

/**
 * Setting the same text again would have a screen reader repeat it.
 * @param {Element} target
 * @param {string} text
 */
function say(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @returns {(words: import('./pkg/snake.js').PageWords) => void}
 */
export function createSpeech({ game, act, root, canvas }) {
  /** @type {(parent: Element, tag: string, id: string, style: string) => HTMLElement} */
  const add = (parent, tag, id, style) => {
    const element = parent.appendChild(document.createElement(tag));
    if (id) element.id = id;
    element.style.cssText = UNSEEN + style;
    return element;
  };
  const page = add(root, 'p', 'page', 'width: 1px; height: 1px');
  const status = add(root, 'p', 'status', 'width: 1px; height: 1px');
  const list = add(root, 'div', 'buttons', 'width: 100%; height: 100%');
  canvas.setAttribute('role', 'application');
  page.setAttribute('aria-live', 'polite');
  status.setAttribute('role', 'status');

  return (words) => {
    root.lang = words.language;
    canvas.setAttribute('aria-label', words.label);
    say(page, words.page);
    say(status, words.status);

    // Real buttons over the painted ones, for screen readers that work by touch.
    // They are reused so as to keep the focus.
    while (list.children.length > words.buttons.length) list.lastChild?.remove();
    words.buttons.forEach(({ label, area, target }, nth) => {
      const button = /** @type {HTMLElement} */ (list.children[nth] ?? add(list, 'button', '', ''));
      Object.assign(button, { tabIndex: -1, onclick: () => act(() => game.activate(target)) });
      Object.assign(button.style, {
        left: `${(100 * area.x) / canvas.width}%`,
        top: `${(100 * area.y) / canvas.height}%`,
        width: `${(100 * area.width) / canvas.width}%`,
        height: `${(100 * area.height) / canvas.height}%`,
      });
      say(button, label);
    });
  };
}
