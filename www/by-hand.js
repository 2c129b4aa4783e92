// A field to type into, or to copy from and paste into where the clipboard is closed to the page.
// The browser's `prompt` would not do: it cuts a long link, and its answer is no gesture, which
// the clipboard needs.

const ENGLISH = {
  copy: 'Copy this:', paste: 'Paste it here:', ok: 'OK', open: 'Open', close: 'Close',
};

/** @type {Record<string, typeof ENGLISH | undefined>} */
const CHINESE = {
  'zh-Hans': { copy: '请复制：', paste: '请粘贴到这里：', ok: '确定', open: '打开', close: '关闭' },
  'zh-Hant': { copy: '請複製：', paste: '請貼到這裡：', ok: '確定', open: '開啟', close: '關閉' },
};

const LATE_CLICK_MS = 500;

/** @typedef {import('./mount.js').Wiring} Wiring */

/**
 * @param {Wiring} wiring
 * @param {string} text
 */
export function copyByHand(wiring, text) {
  const { field } = showField(wiring, textsFor(wiring).copy, ['close']);
  Object.assign(field, { value: text, readOnly: true });
  field.select();
}

/**
 * @param {Wiring} wiring
 * @returns {Promise<string | undefined>} Nothing if the player thought better of it.
 */
export async function pasteByHand(wiring) {
  const { field, answer } = showField(wiring, textsFor(wiring).paste, ['open', 'close']);
  return await answer === 'open' ? field.value : undefined;
}

/**
 * @param {Wiring} wiring
 * @param {{question: string, text: string, longest: number, mode: string}} request
 * @returns {Promise<string | undefined>} Nothing if the player backed out.
 */
export async function askByHand(wiring, { question, text, longest, mode }) {
  const { field, answer } = showField(wiring, question, ['ok', 'close']);
  Object.assign(field, { value: text, maxLength: longest, rows: 1, inputMode: mode });
  Object.assign(field.style, { height: 'auto', padding: '0.5em' });
  field.select();
  return await answer === 'ok' ? field.value : undefined;
}

/** @param {Wiring} wiring */
const textsFor = ({ root }) => CHINESE[root.lang] ?? ENGLISH;

/**
 * @param {Wiring} wiring
 * @param {string} task
 * @param {('ok' | 'open' | 'close')[]} buttons Enter presses the first.
 */
function showField(wiring, task, buttons) {
  const { root, canvas } = wiring;
  const texts = textsFor(wiring);
  const dialog = add(root, 'dialog', `box-sizing: border-box; width: 32em; padding: 1em;
    border: 2px solid; background: #000; color: #ccc; font: 18px/1.6 sans-serif`);
  dialog.setAttribute('aria-label', task);
  const label = add(dialog, 'label', '', task);
  const field = add(label, 'textarea', `display: block; box-sizing: border-box; width: 100%;
    height: 6em; margin: 0.5em 0 1em; resize: none; font: 16px monospace; word-break: break-all`);
  for (const name of buttons) {
    const style = 'min-height: 44px; margin-inline-end: 1em; padding: 0 1.5em; font: inherit';
    add(dialog, 'button', style, texts[name]).onclick = () => dialog.close(name);
  }

  // What is typed, pasted or dropped here is not for the game behind.
  for (const name of ['keydown', 'paste', 'drop']) {
    dialog.addEventListener(name, (event) => event.stopPropagation());
  }
  ignoreOpeningTap(dialog);
  field.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    // The Enter that opened the field may still be held.
    if (!event.repeat) dialog.close(buttons[0]);
  };
  dialog.showModal();
  /** @type {Promise<string>} */
  const answer = new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      canvas.focus({ preventScroll: true });
      resolve(dialog.returnValue);
    };
  });
  return { field, answer };
}

/**
 * A tap acts as the finger lifts, and its mouse events come after that. They would land on the new
 * dialog, and take the focus from its field or press a button.
 * @param {HTMLElement} dialog
 */
function ignoreOpeningTap(dialog) {
  let lateUntil = performance.now() + LATE_CLICK_MS;
  dialog.onpointerdown = () => (lateUntil = 0);
  /** @param {MouseEvent} event */
  const ignoreIfLate = (event) => {
    // A click that a key makes has no count.
    if (event.detail === 0 || performance.now() >= lateUntil) return;
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener('mousedown', ignoreIfLate, { capture: true });
  dialog.addEventListener('click', ignoreIfLate, { capture: true });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} style
 */
function add(parent, tag, style, text = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  element.textContent = text;
  return element;
}
