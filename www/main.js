// Wires the devices, the timer and the painter to the module.

import { listenToFiles, fileEffects } from './files.js';
import { listenToGamepads } from './gamepad.js';
import { listenToKeyboard } from './keyboard.js';
import { loadModule } from './load.js';
import { keepOffline } from './offline.js';
import { createPainter } from './painter.js';
import * as wasm from './pkg/snake.js';
import { listenToPointer } from './pointer.js';
import { beep, unlockSoundOnInput, vibrate } from './sound.js';
import { createTimer } from './timer.js';
import { showTrap, showTrouble, showWords } from './words.js';

/**
 * Makes a call into the module, and then brings the page up to date.
 * @typedef {<T>(call: () => T) => T} Act
 */

function play() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('console'));
  const painter = createPainter(canvas);
  const timer = createTimer(wasm.interval_ms, () => act(wasm.tick), suspend);

  /** @type {Record<string, (first: string, second: string) => unknown>} */
  const effects = {
    fresh: timer.reset,
    dropFragment: () => history.replaceState(null, '', location.href.split('#')[0]),
    beep,
    vibrate,
    fullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.().catch(() => {}),
    ...fileEffects(act),
  };

  /** @type {Act} */
  function act(call) {
    try {
      const result = call();
      if (painter.paint()) {
        for (let effect; (effect = wasm.page_effect());) effects[effect[0]](effect[1], effect[2]);
        showWords(act);
      }
      timer.follow();
      return result;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) {
        timer.reset();
        showTrap();
      }
      throw error;
    }
  }

  function suspend() {
    act(wasm.page_suspend);
  }

  function openFragment() {
    act(() => wasm.page_fragment(location.hash));
  }

  // A link made from a file on disk would give away its path, so it has only the file's name.
  const page = location.href.split(/[?#]/)[0];
  const address = page.startsWith('http') ? page : 'snake.html';
  const reducedMotion = matchMedia('(prefers-reduced-motion)').matches;
  wasm.page_visit(address, location.search, 'share' in navigator, reducedMotion);
  painter.follow(act);
  openFragment();
  // A link may be opened in a background tab.
  if (document.hidden) suspend();

  addEventListener('hashchange', openFragment);
  addEventListener('blur', suspend);
  addEventListener('pagehide', suspend);
  document.addEventListener('visibilitychange', suspend);
  listenToKeyboard(act);
  listenToPointer(canvas, act);
  listenToGamepads(act);
  listenToFiles(act);
  unlockSoundOnInput();
  // In a frame, taking the focus would scroll the host's page.
  if (window === top) canvas.focus();

  Object.assign(window, {
    snake: {
      tick: () => act(wasm.tick),
      key: (/** @type {string} */ code) => act(() => wasm.key(code)),
      start: (/** @type {string} */ options) => act(() => wasm.start(options)),
      verify: (/** @type {string} */ code) => act(() => wasm.verify(code)),
      interval_ms: wasm.interval_ms,
      state: wasm.state,
      screen_text: wasm.screen_text,
      replay: wasm.replay,
    },
  });
}

showTrouble('');
loadModule()
  .then(play)
  .then(keepOffline, (error) => showTrouble(error.message));
