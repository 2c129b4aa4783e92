// Defines <snake-game>, which embeds a game in another site's page.

import { embeddedStyle } from './build-info.js';
import { openDatabase } from './database.js';
import { embeddedBytes } from './embedded.js';
import { replaceAddress } from './history.js';
import {
  canonicalAddress, findLink, followAddress, linkStart, pageName, publicAddress,
} from './links.js';
import { mount } from './mount.js';
import init, { PageGame } from './pkg/snake.js';
import { followSiteColours } from './site-colours.js';
import { showFailure, showTrouble } from './trouble.js';

const NAME = 'snake-game';
const ATTRIBUTES = /** @type {const} */ (['options', 'storage', 'bare', 'address']);

/**
 * A page's own rules win over these. The grid's column gives the game a width in a parent that
 * shrinks to fit, such as a dialog.
 */
const STYLE = `:host { display: block; width: 100%; height: min(560px, 90vh); }
  :host([hidden]) { display: none; }
  :host > div { position: relative; isolation: isolate; height: 100%; min-height: inherit;
    display: grid; grid-template-columns: minmax(0, 900px);
    background: var(--snake-background, #000); }`;

/** @type {Promise<unknown> | undefined} */
let loading;

/** The games that are in the document. @type {Set<Element>} */
const connected = new Set();

/** The page's games in its order, and then those that other components hold in shadow trees. */
const gamesOfPage = () => [...new Set([...document.querySelectorAll(NAME), ...connected])];

/** Server-side rendering imports this file where there is no `HTMLElement`. */
const Base = globalThis.HTMLElement ?? Object;

class SnakeGame extends Base {
  static observedAttributes = ATTRIBUTES;

  #root = document.createElement('div');
  /** @type {ReturnType<typeof mount> | undefined} */
  #mounted;
  /** The link that was opened, kept until the player leaves it so that a remount reopens it. */
  #fragment = '';
  /** @type {() => void} */
  #wake = () => {};
  /** @type {Promise<void>} */
  #ready = this.#mountWhenConnected();

  constructor() {
    super();
    this.attachShadow({ mode: 'open', delegatesFocus: true }).append(this.#root);
    this.adoptedCallback();

    // A property that was set before the element was defined hides the class's own.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  /** Resolves once the game is on the page, and its functions can be called. */
  get ready() {
    return this.#ready;
  }

  get options() {
    return this.getAttribute('options') ?? '';
  }

  set options(value) {
    this.#reflect('options', value);
  }

  get storage() {
    return this.getAttribute('storage') ?? '';
  }

  set storage(value) {
    this.#reflect('storage', value);
  }

  get address() {
    return this.getAttribute('address') ?? '';
  }

  set address(value) {
    this.#reflect('address', value);
  }

  /** @returns {boolean} */
  get bare() {
    return this.hasAttribute('bare');
  }

  /** @param {boolean | string} value Frameworks hand over `bare=""` as an empty string. */
  set bare(value) {
    this.toggleAttribute('bare', value === '' || Boolean(value));
  }

  /**
   * A constructed style sheet belongs to one document, so each document needs a new one. Unlike a
   * <style> element, it is allowed by any Content Security Policy.
   */
  adoptedCallback() {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STYLE + embeddedStyle);
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    connected.add(this);
    this.#wake();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#unmount();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    // `address` needs no remount, since it is read each time a link is made.
    if (before === now || name === 'address') return;
    const hadFocus = this.#root.matches(':focus-within');
    this.#unmount();
    if (hadFocus) this.focus({ preventScroll: true });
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
    if (this.#mounted) this.#mounted.focus(options);
    else this.#ready.then(() => this.focus(options), () => {});
  }

  get #api() {
    if (!this.#mounted) throw new Error(`Wait for the \`ready\` promise of <${NAME}>.`);
    return this.#mounted.api;
  }

  /** The name that links use for this game: its id, or else its position in the page, from 1. */
  get #name() {
    return this.id || String(gamesOfPage().indexOf(this) + 1);
  }

  /** Identifies this element across visits, so that it resumes only its own unfinished games. */
  get #owner() {
    const peers = gamesOfPage()
      .filter((game) => (game.getAttribute('storage') ?? '') === this.storage);
    return { page: pageName(), element: this.id ? `#${this.id}` : `:${peers.indexOf(this) + 1}` };
  }

  get #isFirst() {
    return gamesOfPage()[0] === this;
  }

  /** @type {(name: string, value: string | null | undefined) => void} */
  #reflect(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  #linkStart() {
    const game = this.#isFirst || this.address ? '' : this.#name;
    return linkStart(publicAddress(this.address || canonicalAddress()), game);
  }

  /** If the page's address has a link for this game, opens it and removes it from the address. */
  #takeLink() {
    const link = findLink(location.href);
    if (!link || !(link.game ? link.game === this.#name : this.#isFirst)) return;
    replaceAddress(link.rest);
    this.closest('details')?.toggleAttribute('open', true);
    this.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    this.focus({ preventScroll: true });
    this.#fragment = link.fragment;
    this.#mounted?.openFragment(link.fragment);
  }

  #unmount() {
    if (!this.#mounted) return;
    const mounted = this.#mounted;
    this.#mounted = undefined;
    this.#ready = this.#mountWhenConnected();
    mounted.unmount();
  }

  async #mountWhenConnected() {
    const trouble = Object.assign(document.createElement('p'), { hidden: true });
    trouble.setAttribute('role', 'alert');
    try {
      await (loading ??= init({ module_or_path: embeddedBytes() }));
    } catch (error) {
      showTrouble(this.#root.appendChild(trouble), `Snake did not load. ${error}`);
      throw error;
    }
    // The element may be removed, or given another `storage`, while its database opens.
    let database;
    while (!this.isConnected || database?.namespace !== this.storage) {
      if (this.isConnected) database = await openDatabase(this.storage);
      else await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }

    try {
      this.#mount(database, this.#root.appendChild(trouble));
    } catch (error) {
      showFailure(trouble, /** @type {Error} */ (error));
      throw error;
    }
  }

  /** @type {(database: import('./database.js').Database, trouble: HTMLElement) => void} */
  #mount(database, trouble) {
    const game = new PageGame();
    this.#mounted = mount(this.#root, game, {
      core: game,
      database,
      owner: this.#owner,
      linkStart: () => this.#linkStart(),
      query: this.options,
      fragment: this.#fragment,
      isBare: this.bare,
      keyScope: this.#root,
      trouble,
      onMilestone: (type, detail) =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      pageEffects: { dropFragment: () => (this.#fragment = '') },
    });
    const { act, signal } = this.#mounted;
    followSiteColours(this.#root, (colours) => act(() => game.set_site_colours(colours)), signal);
    followAddress(() => this.#takeLink(), signal);
    this.#takeLink();
  }
}

if (!globalThis.customElements?.get(NAME)) globalThis.customElements?.define(NAME, SnakeGame);
