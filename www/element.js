// Defines <snake-game>: a game that is a guest in somebody's page.

import { mount } from './mount.js';
import init, { PageGame } from './pkg/snake.js';
import { showTrouble } from './trouble.js';

const NAME = 'snake-game';
/** A page's own rules win over these. */
const STYLE = `:host { display: block; width: 100%; height: min(560px, 90vh); }
  :host([hidden]) { display: none; }
  :host > div { position: relative; height: 100%; background: #000; }`;

/** @type {Promise<unknown> | undefined} */
let loading;

/** Compiles from bytes, because streaming fails when the host sends a wrong content type. */
async function load() {
  const response = await fetch(new URL('pkg/snake_bg.wasm', import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return init({ module_or_path: await response.arrayBuffer() });
}

/** A server that renders pages has no elements. */
const Base = globalThis.HTMLElement ?? Object;

class SnakeGame extends Base {
  static observedAttributes = ['options', 'storage', 'bare', 'address'];

  #root = document.createElement('div');
  /** @type {ReturnType<typeof mount> | undefined} */
  #mounted;
  /** @type {() => void} */
  #wake = () => {};
  /** @type {Promise<void>} */
  #ready = this.#mountWhenConnected();

  constructor() {
    super();
    const style = Object.assign(document.createElement('style'), { textContent: STYLE });
    this.attachShadow({ mode: 'open' }).append(style, this.#root);
  }

  /** Resolves once the game is on the page, and its functions can be called. */
  get ready() {
    return this.#ready;
  }

  connectedCallback() {
    this.#wake();
  }

  disconnectedCallback() {
    this.#unmount();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(_, before, now) {
    if (before !== now) this.#unmount();
  }

  tick = () => this.#api.tick();
  key = (/** @type {string} */ code) => this.#api.key(code);
  start = (/** @type {string=} */ options) => this.#api.start(options);
  verify = (/** @type {string} */ code) => this.#api.verify(code);
  interval_ms = () => this.#api.interval_ms();
  state = () => this.#api.state();
  screen_text = () => this.#api.screen_text();
  replay = () => this.#api.replay();

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#mounted?.canvas.focus(options);
  }

  get #api() {
    if (!this.#mounted) throw new Error(`Wait for the \`ready\` promise of <${NAME}>.`);
    return this.#mounted.api;
  }

  #unmount() {
    if (!this.#mounted) return;
    this.#mounted.unmount();
    this.#mounted = undefined;
    this.#ready = this.#mountWhenConnected();
  }

  async #mountWhenConnected() {
    const trouble = Object.assign(document.createElement('p'), { hidden: true });
    trouble.setAttribute('role', 'alert');
    try {
      await (loading ??= load());
    } catch (error) {
      loading = undefined;
      showTrouble(this.#root.appendChild(trouble), `Snake did not load. ${error}`);
      throw error;
    }
    while (!this.isConnected) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }

    this.#root.append(trouble);
    this.#mounted = mount(this.#root, new PageGame(this.getAttribute('storage') ?? ''), {
      address: this.getAttribute('address') ?? location.href.split(/[?#]/)[0],
      query: this.getAttribute('options') ?? '',
      // A link to a replay or a level opens in the page's first game.
      fragment: document.querySelector(NAME) === this ? location.hash : '',
      isBare: this.hasAttribute('bare'),
      keyScope: this.#root,
      trouble,
      onMilestone: (type, detail) =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    });
  }
}

if (!globalThis.customElements?.get(NAME)) globalThis.customElements?.define(NAME, SnakeGame);
