// Puts one game in an element: wires the devices, the timer and the painter to it.

import { createAnimation } from './animation.js';
import { followFocus, suspendWhenLeft, watchSight } from './attention.js';
import { fileEffects, listenToFiles } from './files.js';
import { listenToGamepads } from './gamepad.js';
import { hanziFor } from './hanzi.js';
import { listenToKeyboard } from './keyboard.js';
import { createPainter } from './painter.js';
import { PageGame } from './pkg/snake.js';
import { listenToPointer } from './pointer.js';
import { createScreen } from './screen.js';
import { createSound, vibrate } from './sound.js';
import { connectStorage } from './storage.js';
import { createTimer } from './timer.js';
import { showTrap } from './trouble.js';

/**
 * @typedef {import('./pkg/snake.js').PageFacts} PageFacts
 * @typedef {import('./pkg/snake.js').PageEffect} PageEffect
 * @typedef {import('./pkg/snake.js').State} State
 * @typedef {PageEffect['kind']} EffectKind
 * @typedef {{[Kind in EffectKind]?: (effect: PageEffect & {kind: Kind}) => unknown}} Effects
 */

/**
 * What `mount` hands to each of its helpers.
 * @typedef {object} Wiring
 * @property {PageGame} game
 * @property {<T>(call: () => T) => T} act Calls into the game, and then brings the page up to date.
 * @property {HTMLElement} root
 * @property {HTMLElement} screen The module puts the game's elements in it.
 * @property {HTMLCanvasElement} canvas
 * @property {Window} view The game's window. An element can be moved into another frame.
 * @property {boolean} isGuest Whether the game is in another page, as an element or in a frame.
 * @property {() => boolean} hasFocus
 * @property {() => boolean} isInSight
 * @property {AbortSignal} signal Aborts on unmount, which removes every listener.
 */

/**
 * @typedef {object} MountOptions
 * @property {Pick<PageGame, 'tick' | 'key'>} core What the timer and the keys call.
 * @property {import('./database.js').Database} database
 * @property {{page: string, element: string}} [owner] Identifies a <snake-game> across visits.
 * @property {() => string} linkStart What comes before `replay=CODE` in a link that is made now.
 * @property {string} query
 * @property {string} fragment
 * @property {boolean} [isBare]
 * @property {Window | HTMLElement} keyScope The game has the keys while the focus is in here.
 * @property {HTMLElement} trouble Shows the message if the game crashes.
 * @property {(facts: PageFacts) => void} [onFacts]
 * @property {(type: string, detail: State & {replay?: string}) => void} onMilestone
 * @property {Effects} [pageEffects] What a page and an element do differently.
 */

/**
 * @param {HTMLElement} root It must be positioned, and have a size of its own.
 * @param {PageGame} game
 * @param {MountOptions} options
 */
export function mount(root, game, options) {
  const { core } = options;
  const life = new AbortController();
  const { signal } = life;
  const page = root.ownerDocument;
  const view = /** @type {Window} */ (page.defaultView);
  const screen = root.appendChild(page.createElement('div'));
  screen.className = 'screen';
  const canvas = page.createElement('canvas');
  const hasFocus = () =>
    page.hasFocus() && (options.keyScope === window || root.matches(':focus-within'));
  const isFullScreen = () => root.matches(':fullscreen');
  const isGuest = options.keyScope !== top;
  const isInSight = () => sight?.isInSight() ?? true;
  /** @type {Wiring} */
  const wiring = { game, act, root, screen, canvas, view, isGuest, hasFocus, isInSight, signal };

  const suspend = () => act(() => game.suspend());
  // Watching makes every step cost more, and the game's own page cannot scroll out of sight.
  const sight = isGuest ? watchSight(wiring, suspend) : undefined;
  const painter = createPainter(wiring);
  const timer = createTimer(() => game.interval_ms(), () => act(() => core.tick()), suspend);
  const sound = createSound(wiring, () => facts?.hasSound === true);
  const elements = createScreen(wiring);
  const animate = createAnimation(wiring);
  const followGestures = listenToPointer(wiring);
  const store = connectStorage(wiring, options.database);
  const [address] = options.linkStart().split('#');
  /** @type {PageFacts | undefined} */
  let facts;

  /** @type {Effects} */
  const effects = {
    restartTimer: timer.reset,
    sound: sound.beep,
    vibrate,
    scroll: elements.scroll,
    eraseEverything: () => options.database.erase(),
    announce({ milestone }) {
      const replay = milestone === 'end' ? { replay: game.replay() } : {};
      const detail = { ...game.state(), ...replay };
      // A listener may call into the game, so it waits until this call is done.
      queueMicrotask(() => options.onMilestone(`snake-${milestone}`, detail));
    },
    fullScreen: () =>
      (isFullScreen() ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {}),
    // The game knows the address at which it was mounted, and a router may have changed that since.
    ...fileEffects(wiring, (text) => text.replace(`${address}#`, options.linkStart)),
    ...options.pageEffects,
  };

  /** @type {Wiring['act']} */
  function act(call) {
    try {
      const result = call();
      store();
      for (let effect; (effect = game.take_effect());) {
        const carryOut = /** @type {Function | undefined} */ (effects[effect.kind]);
        carryOut?.(effect);
      }
      const newFacts = elements.show(painter);
      if (newFacts) show(newFacts);
      timer.follow();
      return result;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError && facts) {
        timer.reset();
        showTrap(options.trouble, facts);
      }
      throw error;
    }
  }

  /** @param {PageFacts} newFacts */
  function show(newFacts) {
    if (newFacts.language !== facts?.language) addFont(newFacts.language);
    facts = newFacts;
    followGestures(facts.takesGestures);
    animate(facts.isAnimated);
    if (!facts.hasSound) sound.close();
    options.onFacts?.(facts);
  }

  /** @param {string} language */
  async function addFont(language) {
    const hanzi = await hanziFor(language);
    if (!hanzi || signal.aborted) return;
    PageGame.set_hanzi(hanzi);
    painter.repaint();
  }

  const isTouch = matchMedia('(pointer: coarse)').matches;
  game.visit({
    address,
    ...options.owner ?? { page: '', element: '' },
    canShare: 'share' in navigator,
    // A desktop's browser has the function too, but no motor.
    canVibrate: 'vibrate' in navigator && navigator.maxTouchPoints > 0,
    canFillScreen: document.fullscreenEnabled === true,
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
    isBare: options.isBare === true,
    isTouch,
  }, options.query, options.fragment);
  store();
  painter.follow();
  // If a link was opened in a background tab, its game must not run unseen.
  if (document.hidden) suspend();

  listenToKeyboard(wiring, options.keyScope, core);
  listenToGamepads(wiring);
  listenToFiles(wiring, options.keyScope);
  suspendWhenLeft(wiring, suspend);
  if (isGuest) followFocus(wiring);
  const followFullScreen = () => act(() => game.set_full_screen(isFullScreen()));
  root.addEventListener('fullscreenchange', followFullScreen, { signal });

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
    focus: elements.focus,
    signal,
    openFragment: (/** @type {string} */ fragment) => act(() => game.open_fragment(fragment)),
    api: {
      tick: () => actForScript(() => core.tick()),
      key: (/** @type {string} */ code) => actForScript(() => core.key(code)),
      start: (/** @type {string=} */ query) => actForScript(() => game.start(query)),
      verify: (/** @type {string} */ code) => actForScript(() => game.verify(code)),
      interval_ms: () => game.interval_ms(),
      state: () => game.state(),
      screen_text: () => game.screen_text(),
      replay: () => game.replay(),
    },
    /** Saves the game, removes its elements and listeners, and frees its memory. */
    unmount() {
      life.abort();
      timer.reset();
      root.replaceChildren();
      game.suspend();
      store();
      game.free();
      elements.free();
    },
  };
}
