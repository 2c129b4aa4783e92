// The game's elements, which the module makes. This forwards their events, and keeps the focus.

import { PageScreen } from './pkg/snake.js';

/** @typedef {HTMLElementEventMap} Events */

const SCROLL_PIXELS = 80;

/** @type {(event: Event) => string} */
const spotOf = ({ target }) =>
  /** @type {Element} */ (target).closest('[data-spot]')?.getAttribute('data-spot') ?? '';

/** @param {import('./mount.js').Wiring} wiring */
export function createScreen({ game, act, screen, canvas, isGuest, signal }) {
  const elements = new PageScreen(screen, canvas);
  /** @type {(selector: string) => HTMLElement | null} */
  const find = (selector) => screen.querySelector(selector);
  const focused = () => /** @type {Document} */ (screen.getRootNode()).activeElement;
  const isMenu = () => screen.matches('.home, .menu');
  let isTouch = false;
  /** @type {HTMLElement | null} */
  let selected = null;

  /** @param {FocusOptions} [options] */
  function focus(options) {
    const target = find('[data-selected]') ?? (isMenu() ? find('.title') : canvas);
    if (!target || target === focused()) return;
    target.focus(options);
    if (target.matches('textarea, input')) /** @type {HTMLInputElement} */ (target).select();
  }

  /** A listener of the page around the game may have taken the focus meanwhile. */
  function keepFocus() {
    const { activeElement, body } = screen.ownerDocument;
    if (!signal.aborted && (screen.contains(focused()) || activeElement === body)) focus();
  }

  /** @type {<K extends keyof Events>(name: K, listener: (event: Events[K]) => void) => void} */
  const on = (name, listener) => screen.addEventListener(name, listener, { signal });
  on('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'));
  // A ring round the field is only for whoever moves the focus by hand.
  on('keyup', ({ key }) => key === 'Tab' && screen.toggleAttribute('data-tabbed', true));
  on('focusin', (event) => act(() => game.focus_item(spotOf(event))));
  on('input', (event) => act(() =>
    game.change_item(spotOf(event), /** @type {HTMLInputElement} */ (event.target).value)));
  // It comes while the focus is on its way, or as a call into the game removes the field.
  on('change', () => setTimeout(() => signal.aborted || act(() => game.finish_typing())));
  on('click', (event) => {
    // A click that a key or a screen reader makes has no count.
    const isPointers = event.detail > 0;
    const isPress = /** @type {Element} */ (event.target).closest('button, canvas');
    const place = isPointers ? [event.clientX, event.clientY] : [];
    act(() => {
      if (isPress) game.click(spotOf(event), ...place);
      // Only now, since another device brings other buttons.
      if (isPointers) game.note_pointer(isTouch);
    });
    // Space is then the game's again, and does not press that button once more.
    if (isPointers && !isMenu()) focus({ preventScroll: true });
  });

  return {
    focus,
    scroll: (/** @type {{by: number}} */ { by }) => find('.page')?.scrollBy(0, by * SCROLL_PIXELS),
    free: () => elements.free(),
    /** @param {import('./pkg/snake.js').PagePainter} painter */
    show(painter) {
      const hadFocus = !isGuest || screen.contains(focused());
      const facts = elements.show(game, painter);
      if (!facts || !hadFocus) return facts;
      const isLost = !screen.contains(focused()) || (isMenu() && focused() === canvas);
      const before = selected;
      selected = find('[data-selected]');
      if (isLost || (selected && selected !== before)) queueMicrotask(keepFocus);
      return facts;
    },
  };
}
