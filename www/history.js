// Makes the browser's Back go one screen back, by keeping one spare entry in the history.

/**
 * Adds the login that the page was opened with. `location` hides it, but `history` refuses an
 * address that lacks it.
 * @param {string} address
 */
function withLogin(address) {
  const { username, password } = new URL(document.URL);
  return Object.assign(new URL(address, document.URL), { username, password });
}

/** @type {(address: string, state?: unknown) => void} */
export const replaceAddress = (address, state = history.state) =>
  history.replaceState(state, '', withLogin(address));

/**
 * @param {() => void} goBack
 * @returns {(canGoBack: boolean) => void} Call it whenever the screen changes.
 */
export function followBack(goBack) {
  let canGoBack = false;
  /** How many entries lie between this one and the one that the visit began on. */
  let depth = history.state?.depth ?? 0;
  /** The present query. An earlier entry may still have the options of a link that was left. */
  let query = location.search;

  function keepSpare() {
    // Browsers skip an entry that was added before the visitor had touched the page.
    if (depth > 0 || !canGoBack || navigator.userActivation?.hasBeenActive === false) return;
    const address = location.href;
    // Drop the fragment, or going back would open the link's replay again.
    replaceAddress(address.split('#')[0], { depth });
    history.pushState({ depth: ++depth }, '', withLogin(address));
  }

  addEventListener('popstate', ({ state }) => {
    // A link to this same page has been followed, and its entry serves as the spare.
    if (!state && location.hash) return history.replaceState({ depth: ++depth }, '');
    const before = depth;
    depth = state?.depth ?? 0;
    // Going forward needs nothing, and an entry with a fragment is opened on `hashchange`.
    if (depth >= before || location.hash) return;
    replaceAddress(query || location.pathname, state);
    if (canGoBack) goBack();
    else history.go(-1 - depth);
    keepSpare();
  });

  return (nowCanGoBack) => {
    canGoBack = nowCanGoBack;
    query = location.search;
    keepSpare();
  };
}
