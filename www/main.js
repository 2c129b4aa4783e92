// The game as a page of its own. Unlike <snake-game>, it controls the title and the history.

import { openDatabase } from './database.js';
import { showFirstHome } from './first-home.js';
import { hanziFor } from './hanzi.js';
import { followBack, replaceAddress } from './history.js';
import { publicAddress } from './links.js';
import { loadModule } from './load.js';
import { mount } from './mount.js';
import { keepOffline } from './offline.js';
import { cssColour } from './painter.js';
import { key, PageGame, tick } from './pkg/snake.js';
import { showFailure } from './trouble.js';

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {import('./database.js').Database} database
 * @param {import('./first-home.js').Handover} [handover]
 */
function play(database, { focused, pressed } = {}) {
  const game = PageGame.default_game();
  const isInFrame = window !== top;
  const page = location.href.split(/[?#]/)[0];
  const isBare = /[?&]bare(=(1|on|true)?)?(&|$)/i.test(location.search);
  // In a frame, the history belongs to the page around it.
  const offerBack = isInFrame ? undefined : followBack(() => act(() => game.go_back()));

  const { act, api, focus, openFragment } = mount(element('main'), game, {
    core: { tick, key },
    database,
    linkStart: () => `${publicAddress()}#`,
    query: location.search,
    fragment: location.hash,
    isBare,
    keyScope: window,
    trouble: element('#trouble'),
    onFacts({ language, title, background, canGoBack }) {
      document.documentElement.lang = language;
      document.documentElement.style.background = cssColour(background);
      if (document.title !== title) document.title = title;
      offerBack?.(canGoBack);
    },
    onMilestone(type, detail) {
      if (isInFrame) parent.postMessage({ type, detail }, '*');
    },
    pageEffects: {
      dropFragment: () => replaceAddress(location.href.split('#')[0]),
      setQuery({ query }) {
        const kept = [query, isBare && 'bare'].filter(Boolean).join('&');
        replaceAddress(kept ? `?${kept}` : page);
      },
    },
  });

  addEventListener('hashchange', () => openFragment(location.hash));
  if (focused) act(() => game.focus_item(focused));
  if (!isInFrame) {
    // In a frame, taking the focus would scroll the host's page.
    focus();
    // A swipe must not pull the page to reload it. A frame has to pass scrolling on to its host.
    document.documentElement.style.overscrollBehavior = 'none';
  }
  if (pressed) act(() => game.click(pressed));
  Object.assign(window, { snake: api });
}

async function start() {
  // The rows and the font are read while the module downloads.
  const downloads = Promise.all([loadModule(), hanziFor(navigator.language)]);
  const opening = openDatabase('').then(showHomeToNewcomer);
  const [, database] = await Promise.all([downloads, opening]);
  play(database, dropFirstHome?.());
}

/** @type {ReturnType<typeof showFirstHome> | undefined} */
let dropFirstHome;

/** @param {import('./database.js').Database} database */
function showHomeToNewcomer(database) {
  const isNewcomer = database.values.size === 0 && !location.search && !location.hash;
  if (isNewcomer && element('#trouble').hidden) dropFirstHome = showFirstHome(element('main'));
  return database;
}

start().then(keepOffline, (error) => {
  dropFirstHome?.();
  showFailure(element('#trouble'), error);
});
