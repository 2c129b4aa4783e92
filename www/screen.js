// Forwards the events of the elements that the module makes, and keeps the focus on the right one.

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

  /** Restores the focus, unless the page around the game has taken it meanwhile. */
  function keepFocus() {
    const { activeElement, body } = screen.ownerDocument;
    if (!signal.aborted && (screen.contains(focused()) || activeElement === body)) focus();
  }

  /** @type {<K extends keyof Events>(name: K, listener: (event: Events[K]) => void) => void} */
  const on = (name, listener) => screen.addEventListener(name, listener, { signal });
  on('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'));
  // The field shows a focus ring only to a player who has used Tab.
  on('keyup', ({ key }) => key === 'Tab' && screen.toggleAttribute('data-tabbed', true));
  on('focusin', (event) => act(() => game.focus_item(spotOf(event))));
  on('input', (event) => act(() =>
    game.change_item(spotOf(event), /** @type {HTMLInputElement} */ (event.target).value)));
  // `change` fires while the focus is moving, or while a call into the game is removing the field.
  // The timeout waits until either is over.
  on('change', () => setTimeout(() => signal.aborted || act(() => game.finish_typing())));
  on('click', (event) => {
    // `detail` counts the clicks, and is 0 if a key or a screen reader made this one.
    const isFromPointer = event.detail > 0;
    const isPress = /** @type {Element} */ (event.target).closest('button, canvas');
    const place = isFromPointer ? [event.clientX, event.clientY] : [];
    act(() => {
      if (isPress) game.click(spotOf(event), ...place);
      // This comes after the click, since a change of device changes the buttons.
      if (isFromPointer) game.note_pointer(isTouch);
    });
    // Take the focus off the button, so that Space goes to the game and does not press it again.
    if (isFromPointer && !isMenu()) focus({ preventScroll: true });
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
