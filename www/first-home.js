// Shows a newcomer the home page while the module downloads, and remembers what they press. `cargo
// xtask dist` writes that page into index.html, in each language.

/** @typedef {{focused?: string, pressed?: string}} Handover Each is a `data-spot`. */

/** @param {string} tag */
function supportedLanguage(tag) {
  if (/^zh[-_](hant|tw|hk|mo)\b/i.test(tag)) return 'zh-Hant';
  return /^zh\b/i.test(tag) ? 'zh-Hans' : /^en\b/i.exec(tag)?.[0].toLowerCase();
}

/**
 * @param {HTMLElement} root
 * @returns {() => Handover} Removes the page, and tells what was focused and pressed on it.
 */
export function showFirstHome(root) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('first-home'));
  const language = navigator.languages.map(supportedLanguage).find(Boolean) ?? 'en';
  const home = content.querySelector(`[lang=${language}]`);
  if (!home) return () => ({});
  document.getElementById('loading')?.remove();
  root.append(home);
  if (window === top) /** @type {HTMLElement} */ (home.querySelector('[data-selected]')).focus();
  home.addEventListener('click', ({ target }) => {
    home.querySelector('[aria-busy]')?.removeAttribute('aria-busy');
    /** @type {Element} */ (target).closest('button')?.setAttribute('aria-busy', 'true');
  });
  return () => {
    const [focused, pressed] = [':focus', '[aria-busy]']
      .map((state) => home.querySelector(state)?.getAttribute('data-spot') ?? undefined);
    home.remove();
    return { focused, pressed };
  };
}
