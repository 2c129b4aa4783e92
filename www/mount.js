// Puts one game in an element: wires the devices, the timer and the painter to it.

import { fileEffects, listenToFiles } from './files.js';
import { listenToGamepads } from './gamepad.js';
import { listenToKeyboard } from './keyboard.js';
import { createPainter } from './painter.js';
import { listenToPointer } from './pointer.js';
import { createSound, vibrate } from './sound.js';
import { createTimer } from './timer.js';
import { showTrap } from './trouble.js';
import { createSpeech } from './words.js';

/**
 * @typedef {import('./pkg/snake.js').PageGame} PageGame
 * @typedef {import('./pkg/snake.js').PageWords} PageWords
 * @typedef {import('./pkg/snake.js').PageEffect} PageEffect
 * @typedef {import('./pkg/snake.js').State} State
 * @typedef {PageEffect['kind']} EffectKind
 * @typedef {{[Kind in EffectKind]?: (effect: PageEffect & {kind: Kind}) => unknown}} Effects
 */

/**
 * What each device's file is given.
 * @typedef {object} Wiring
 * @property {PageGame} game
 * @property {<T>(call: () => T) => T} act Calls into the game, and then brings the page up to date.
 * @property {HTMLElement} root
 * @property {HTMLCanvasElement} canvas
 * @property {() => boolean} hasFocus
 * @property {AbortSignal} signal It ends every listener when the game is taken away.
 */

/**
 * @typedef {object} MountOptions
 * @property {string} address What links begin with.
 * @property {string} query
 * @property {string} fragment
 * @property {boolean} [isBare]
 * @property {Window | HTMLElement} keyScope The game has the keys while the focus is in here.
 * @property {HTMLElement} trouble Where a failure is told.
 * @property {(words: PageWords) => void} [onWords]
 * @property {(type: string, detail: State & {replay?: string}) => void} onMilestone
 * @property {Effects} [pageEffects] What only a game that owns its page may do.
 */

/**
 * @param {HTMLElement} root It must be positioned, and have a size of its own.
 * @param {PageGame} game
 * @param {MountOptions} options
 */
export function mount(root, game, options) {
  const life = new AbortController();
  const { signal } = life;
  const canvas = Object.assign(document.createElement('canvas'), { id: 'console', tabIndex: 0 });
  root.append(canvas);
  const hasFocus = () =>
    document.hasFocus() && (options.keyScope === window || root.matches(':focus-within'));
  const isFullScreen = () => root.matches(':fullscreen');
  const wiring = { game, act, root, canvas, hasFocus, signal };

  const suspend = () => act(() => game.suspend());
  const painter = createPainter(wiring);
  const timer = createTimer(() => game.interval_ms(), () => act(() => game.tick()), suspend);
  const sound = createSound(wiring, () => words?.hasSound === true);
  const speak = createSpeech(wiring);
  /** @type {PageWords | undefined} */
  let words;

  /** @type {Effects} */
  const effects = {
    restartTimer: timer.reset,
    sound: sound.beep,
    vibrate,
    announce({ milestone }) {
      const replay = milestone === 'end' ? { replay: game.replay() } : {};
      const detail = { ...game.state(), ...replay };
      // A listener may call into the game, so it waits until this call is done.
      queueMicrotask(() => options.onMilestone(`snake-${milestone}`, detail));
    },
    fullScreen: () =>
      (isFullScreen() ? document.exitFullscreen() : root.requestFullscreen()).catch(() => {}),
    ...fileEffects(wiring),
    ...options.pageEffects,
  };

  /** @type {Wiring['act']} */
  function act(call) {
    try {
      const result = call();
      for (let effect; (effect = game.take_effect());) {
        const carryOut = /** @type {Function | undefined} */ (effects[effect.kind]);
        carryOut?.(effect);
      }
      const newWords = game.paint(painter);
      if (newWords) show(newWords);
      timer.follow();
      return result;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError && words) {
        timer.reset();
        showTrap(options.trouble, words);
      }
      throw error;
    }
  }

  /** @param {PageWords} newWords */
  function show(newWords) {
    words = newWords;
    speak(words);
    followGestures();
    if (!words.hasSound) sound.close();
    options.onWords?.(words);
  }

  /** A finger that only passes over a game in somebody's page must go on scrolling it. */
  function followGestures() {
    const isOurs = words?.takesGestures && (hasFocus() || options.keyScope === top);
    canvas.style.touchAction = isOurs ? 'none' : 'manipulation';
  }

  const isTouch = matchMedia('(pointer: coarse)').matches;
  game.visit({
    address: options.address,
    canShare: 'share' in navigator,
    // A desktop's browser has the function too, but no motor.
    canVibrate: 'vibrate' in navigator && navigator.maxTouchPoints > 0,
    canFillScreen: document.fullscreenEnabled === true,
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
    isBare: options.isBare === true,
    isTouch,
  }, options.query);
  game.open_fragment(options.fragment);
  painter.follow();
  // A link may be opened in a background tab.
  if (document.hidden) suspend();

  listenToKeyboard(wiring, options.keyScope);
  listenToPointer(wiring);
  listenToGamepads(wiring);
  listenToFiles(wiring, options.keyScope);
  /** @type {(target: EventTarget, name: string, listener: () => unknown) => void} */
  const on = (target, name, listener) => target.addEventListener(name, listener, { signal });
  on(window, 'blur', suspend);
  on(window, 'pagehide', suspend);
  on(document, 'visibilitychange', suspend);
  // The focus also moves among the game's own buttons, and out of one that is being removed.
  on(root, 'focusout', () => setTimeout(() => signal.aborted || hasFocus() || suspend()));
  // A finger that went down on the direction pad has turned out to be scrolling past.
  on(root, 'pointercancel', () => hasFocus() || suspend());
  on(root, 'focusin', followGestures);
  on(root, 'focusout', followGestures);
  on(root, 'fullscreenchange', () => act(() => game.set_full_screen(isFullScreen())));
  addEventListener('storage', ({ key }) => act(() => game.note_storage_change(key)), { signal });
  const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || suspend());
  // Watching adds to the cost of every step, and a page of the game's own cannot scroll.
  if (options.keyScope !== top) sight.observe(canvas);

  /** @type {Wiring['act']} */
  function actForScript(call) {
    try {
      return act(call);
    } finally {
      timer.excuseDelay();
    }
  }

  return {
    act,
    canvas,
    api: {
      tick: () => actForScript(() => game.tick()),
      key: (/** @type {string} */ code) => actForScript(() => game.key(code)),
      start: (/** @type {string=} */ query) => actForScript(() => game.start(query)),
      verify: (/** @type {string} */ code) => actForScript(() => game.verify(code)),
      interval_ms: () => game.interval_ms(),
      state: () => game.state(),
      screen_text: () => game.screen_text(),
      replay: () => game.replay(),
    },
    /** Saves the game, and lets go of all that it held. */
    unmount() {
      life.abort();
      sight.disconnect();
      timer.reset();
      root.replaceChildren();
      game.suspend();
      game.free();
    },
  };
}
