// The game as a page of its own. Only this file and its helpers touch the page's globals.

import { openDatabase } from './database.js';
import { hanziFor } from './hanzi.js';
import { followBack } from './history.js';
import { publicAddress } from './links.js';
import { loadModule } from './load.js';
import { mount } from './mount.js';
import { keepOffline } from './offline.js';
import { cssColour } from './painter.js';
import { key, PageGame, tick } from './pkg/snake.js';
import { showFailure } from './trouble.js';

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {import('./database.js').Database} database */
function play(database) {
  const game = PageGame.default_game();
  const isInFrame = window !== top;
  const page = location.href.split(/[?#]/)[0];
  const isBare = /[?&]bare(=(1|on|true)?)?(&|$)/i.test(location.search);
  // In a frame, the history is the host's.
  const offerBack = isInFrame ? undefined : followBack(() => act(() => game.go_back()));

  const { act, api, canvas, openFragment } = mount(element('main'), game, {
    core: { tick, key },
    database,
    linkStart: () => `${publicAddress()}#`,
    query: location.search,
    fragment: location.hash,
    isBare,
    keyScope: window,
    trouble: element('#trouble'),
    onWords({ language, title, background, canGoBack }) {
      document.documentElement.lang = language;
      document.documentElement.style.background = cssColour(background);
      if (document.title !== title) document.title = element('h1').textContent = title;
      offerBack?.(canGoBack);
    },
    onMilestone(type, detail) {
      if (isInFrame) parent.postMessage({ type, detail }, '*');
    },
    pageEffects: {
      dropFragment: () => history.replaceState(history.state, '', location.href.split('#')[0]),
      setQuery({ query }) {
        const kept = [query, isBare && 'bare'].filter(Boolean).join('&');
        history.replaceState(history.state, '', kept ? `?${kept}` : page);
      },
    },
  });

  addEventListener('hashchange', () => openFragment(location.hash));
  if (!isInFrame) {
    // In a frame, taking the focus would scroll the host's page.
    canvas.focus();
    // A swipe must not pull the page to reload it. A frame has to pass scrolling on to its host.
    document.documentElement.style.overscrollBehavior = 'none';
  }
  Object.assign(window, { snake: api });
}

// The rows and the font are read while the module downloads.
Promise.all([openDatabase(''), loadModule(), hanziFor(navigator.language)])
  .then(([database]) => play(database))
  .then(keepOffline, (error) => showFailure(element('#trouble'), error));
