// Text going in and out: clipboard, share sheet, files and drops.

import { PageGame } from './pkg/snake.js';

/** @typedef {import('./mount.js').Wiring} Wiring */

/** iOS reads a download's address well after the click. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {Wiring} wiring
 * @param {Blob | string | null | undefined} content
 */
async function open({ game, act, signal }, content) {
  if (content === null || content === undefined) return;
  const blob = new Blob([content]);
  const text = blob.size > PageGame.most_file_bytes() ? '' : await readText(blob);
  if (!signal.aborted) act(() => game.open_text(text, blob.size));
  while (!signal.aborted && act(() => game.import_some())) {
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Unlike `Blob.text`, this honours a byte-order mark.
 * What cannot be read, such as a folder, is empty.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function readText(blob) {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result ?? ''))));
}

/**
 * @param {Wiring} wiring
 * @param {GlobalEventHandlers} dropScope
 */
export function listenToFiles(wiring, dropScope) {
  const { hasFocus, signal } = wiring;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    event.preventDefault();
    open(wiring, data?.files[0] ?? data?.getData('text'));
  };
  // A canvas takes no text, so a paste goes to the document.
  document.addEventListener('paste', (event) => {
    if (hasFocus()) receive(event, event.clipboardData);
  }, { signal });
  dropScope.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
  dropScope.addEventListener('dragover', (event) => event.preventDefault(), { signal });
}

/**
 * Where the clipboard is closed to the page, a prompt lets the player copy or paste by hand.
 * @param {Wiring} wiring
 * @returns {import('./mount.js').Effects}
 */
export function fileEffects(wiring) {
  const { game, act, root, signal } = wiring;
  // On iOS it opens only if it is in the document.
  const picker = root.appendChild(document.createElement('input'));
  Object.assign(picker, { type: 'file', hidden: true });
  picker.onchange = () => open(wiring, picker.files?.[0]);

  /** @param {{text: string}} effect */
  async function copy({ text }) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return prompt('', text);
    }
    if (!signal.aborted) act(() => game.note_copied());
  }

  return {
    copy,
    async paste() {
      const text = await navigator.clipboard?.readText?.().catch(() => {});
      return open(wiring, text ?? prompt(''));
    },
    share: ({ text }) => navigator.share({ text }).catch(async (error) => {
      if (error.name !== 'AbortError') await copy({ text });
    }),
    saveFile({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
    pickFile() {
      // Or picking the same file twice would be no change.
      picker.value = '';
      picker.click();
    },
    askName({ question, name }) {
      const answer = prompt(question, name);
      if (answer !== null) game.name_level(answer);
    },
  };
}
