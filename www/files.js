// Replays and backups going in and out: clipboard, share sheet, files and drops.

import { page_copied, page_file, page_work } from './pkg/snake.js';

/** One byte past the module's limit is enough for it to refuse a file. */
const MOST_BYTES = (16 << 20) + 1;

/**
 * @param {import('./main.js').Act} act
 * @param {Blob | string | null | undefined} content
 */
async function open(act, content) {
  if (content === null || content === undefined) return;
  // What cannot be read, such as a folder, is refused as an empty file is.
  const bytes = await new Blob([content]).slice(0, MOST_BYTES).arrayBuffer().catch(() => []);
  act(() => page_file(new Uint8Array(bytes)));
  while (act(page_work)) await new Promise((resolve) => setTimeout(resolve));
}

/** @param {import('./main.js').Act} act */
export function listenToFiles(act) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    event.preventDefault();
    open(act, data?.files[0] ?? data?.getData('text'));
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}

/**
 * Where the clipboard is closed to the page, a prompt lets the player copy or paste by hand.
 * @param {import('./main.js').Act} act
 */
export function fileEffects(act) {
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  picker.onchange = () => open(act, picker.files?.[0]);

  /** @param {string} link */
  async function copy(link) {
    try {
      await navigator.clipboard.writeText(link);
      act(page_copied);
    } catch {
      prompt(document.title, link);
    }
  }

  return {
    copy,
    async paste() {
      const text = await navigator.clipboard?.readText?.().catch(() => {});
      open(act, text ?? prompt(document.title));
    },
    /** @param {string} url */
    share(url) {
      navigator.share({ url }).catch((error) => {
        if (error.name !== 'AbortError') copy(url);
      });
    },
    /** @type {(name: string, text: string) => void} */
    save(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      URL.revokeObjectURL(href);
    },
    pick() {
      // Or picking the same file twice would be no change.
      picker.value = '';
      picker.click();
    },
  };
}
