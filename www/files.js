// Text going in and out: clipboard, share sheet, files and drops.

import { PageGame } from './pkg/snake.js';

/** @typedef {import('./mount.js').Wiring} Wiring */

/** How long a download's address stays valid. iOS reads it well after the click. */
const DOWNLOAD_MS = 60_000;
const MIDDLE_BUTTON = 1;
/** This much of a file is enough to tell its kind, and so its size limit. */
const START_BYTES = 1024;

/**
 * @param {Wiring} wiring
 * @param {Blob | string | null | undefined} content
 */
async function open({ game, act, signal }, content) {
  if (content === null || content === undefined) return;
  const blob = new Blob([content]);
  const text = await readWithinLimit(blob);
  if (!signal.aborted) act(() => game.open_text(text, blob.size));
}

/**
 * @param {Wiring} wiring
 * @param {File[]} files
 */
async function openFiles(wiring, files) {
  if (files.length < 2) return open(wiring, files[0]);
  const { game, act, signal } = wiring;
  for (const file of files) {
    const text = await readWithinLimit(file);
    if (signal.aborted) return;
    act(() => game.open_one_of_several(file.name, text, file.size, files.length));
  }
}

/**
 * Of a file that is too large, only the start is read.
 * @param {Blob} blob
 */
async function readWithinLimit(blob) {
  const start = await readText(blob.slice(0, START_BYTES));
  return blob.size > PageGame.most_file_bytes(start) ? start : readText(blob);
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
  const { hasFocus, isInSight, signal } = wiring;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const [target] = /** @type {Partial<Element>[]} */ (event.composedPath());
    // Text that is pasted or dropped into a text field is left to that field.
    if (target.matches?.('textarea, .name, .number') && !data?.files.length) return;
    event.preventDefault();
    if (data?.files.length) openFiles(wiring, [...data.files]);
    else open(wiring, data?.getData('text'));
  };
  // A canvas is not editable, so the paste event goes to the document.
  wiring.view.document.addEventListener('paste', (event) => {
    if (hasFocus() && isInSight()) receive(event, event.clipboardData);
  }, { signal });
  // On Linux, a slip onto the middle button would paste whatever was last selected.
  wiring.screen.addEventListener('mouseup', (event) => {
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  }, { signal });
  dropScope.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
  dropScope.addEventListener('dragover', (event) => event.preventDefault(), { signal });
}

/**
 * @param {Wiring} wiring
 * @param {(text: string) => string} readdress Brings the link in a text up to date.
 * @returns {import('./mount.js').Effects}
 */
export function fileEffects(wiring, readdress) {
  const { game, act, root, signal } = wiring;
  // On iOS the file picker opens only if its input is in the document.
  const picker = root.appendChild(document.createElement('input'));
  Object.assign(picker, { type: 'file', hidden: true, multiple: true });
  picker.onchange = () => openFiles(wiring, [...picker.files ?? []]);

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return signal.aborted || act(() => game.ask_by_hand(text));
    }
    if (!signal.aborted) act(() => game.note_copied());
  }

  return {
    copy: ({ text }) => copy(readdress(text)),
    async paste() {
      const text = await navigator.clipboard?.readText?.().catch(() => undefined);
      if (text !== undefined) await open(wiring, text);
      else if (!signal.aborted) act(() => game.ask_by_hand());
    },
    share: ({ text }) => navigator.share({ text: readdress(text) }).catch(async (error) => {
      if (error.name !== 'AbortError') await copy(readdress(text));
    }),
    saveFile({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
    pickFile() {
      // Otherwise picking the same file twice would fire no `change` event.
      picker.value = '';
      picker.click();
    },
  };
}
