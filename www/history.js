// Makes the browser's Back go one screen back, by keeping one spare entry in the history.

/**
 * @param {() => void} goBack
 * @returns {(canGoBack: boolean) => void} To be told whenever the screen changes.
 */
export function followBack(goBack) {
  let canGoBack = false;
  let isOnSpare = history.state?.isSpare === true;

  function keepSpare() {
    // Browsers skip an entry that was added before the visitor had touched the page.
    if (isOnSpare || !canGoBack || navigator.userActivation?.hasBeenActive === false) return;
    const address = location.href;
    // Or going back would open the link's replay again.
    history.replaceState(null, '', address.split('#')[0]);
    history.pushState({ isSpare: true }, '', address);
    isOnSpare = true;
  }

  addEventListener('popstate', ({ state }) => {
    const wasOnSpare = isOnSpare;
    isOnSpare = state?.isSpare === true;
    // With a fragment it is no Back, but a link that was followed.
    if (!wasOnSpare || isOnSpare || location.hash) return;
    if (canGoBack) goBack();
    else history.back();
    keepSpare();
  });

  return (nowCanGoBack) => {
    canGoBack = nowCanGoBack;
    keepSpare();
  };
}
