// The entries that version 1.0.0 left in `localStorage`. The module reads each like a value from
// the database, and asks for its removal once the rows that replace it are stored.

/** @param {string} key Without its namespace. */
export const isOldKey = (key) => /^v[12]\./.test(key);

/** @param {string} namespace */
function prefixOf(namespace) {
  const escaped = namespace.replaceAll('%', '%25').replaceAll('/', '%2F');
  return namespace ? `snake/${escaped}/.` : 'snake.';
}

/** @param {string} namespace */
export function readOldEntries(namespace) {
  const prefix = prefixOf(namespace);
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => ({ key: key.slice(prefix.length), value }))
      .filter(({ key }) => isOldKey(key));
  } catch {
    // In a sandboxed frame, even reading `localStorage` throws.
    return [];
  }
}

/** @type {(namespace: string, keys: string[]) => void} */
export function removeOldEntries(namespace, keys) {
  for (const key of keys) localStorage.removeItem(prefixOf(namespace) + key);
}
