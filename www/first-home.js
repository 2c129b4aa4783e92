// Shows a newcomer the home page while the module is still on its way, and keeps their press.
// `cargo xtask dist` writes that page into index.html, in each language.

/** @param {string} tag */
function spokenAs(tag) {
  if (/^zh[-_](hant|tw|hk|mo)\b/i.test(tag)) return 'zh-Hant';
  return /^zh\b/i.test(tag) ? 'zh-Hans' : /^en\b/i.exec(tag)?.[0].toLowerCase();
}

/**
 * @param {HTMLElement} root
 * @returns {() => string | undefined} Takes it away, and tells the `data-spot` that was pressed.
 */
export function showFirstHome(root) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById('first-home'));
  const language = navigator.languages.map(spokenAs).find(Boolean) ?? 'en';
  const home = content.querySelector(`[lang=${language}]`);
  if (!home) return () => undefined;
  document.getElementById('loading')?.remove();
  root.append(home);
  if (window === top) /** @type {HTMLElement} */ (home.querySelector('[data-selected]')).focus();
  home.addEventListener('click', ({ target }) => {
    home.querySelector('[aria-busy]')?.removeAttribute('aria-busy');
    /** @type {Element} */ (target).closest('button')?.setAttribute('aria-busy', 'true');
  });
  return () => {
    home.remove();
    return home.querySelector('[aria-busy]')?.getAttribute('data-spot') ?? undefined;
  };
}
