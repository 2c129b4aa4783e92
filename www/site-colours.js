// The colours that a page gives its game as CSS custom properties.

const NAMES = /** @type {const} */ (['background', 'text', 'body', 'food', 'wall']);
const UNSEEN = 'position: absolute; width: 0; height: 0;';
/** No event fires when the background behind the game changes, so it is read this often. */
const BACKDROP_MS = 100;

/** @typedef {{channels: number[], alpha: number}} Colour Each number is from 0 to 1. */

/**
 * Calls `use` with the colours now, and again whenever they change.
 * @param {HTMLElement} root
 * @param {(colours: import('./pkg/snake.js').PageSiteColours) => void} use
 * @param {AbortSignal} signal
 */
export function followSiteColours(root, use, signal) {
  /** @param {string} style */
  function addProbe(style) {
    const probe = root.appendChild(document.createElement('i'));
    probe.style.cssText = UNSEEN + style;
    return probe;
  }
  const reader = addProbe('');

  /**
   * Mixing a colour with itself in sRGB makes the browser convert any notation to sRGB channels.
   * @param {string} css
   * @returns {Colour}
   */
  function resolve(css) {
    // A browser without `color-mix` keeps the first declaration, and always reports rgb().
    reader.style.cssText = `${UNSEEN} color: ${css}; color: color-mix(in srgb, ${css}, ${css})`;
    const { color } = getComputedStyle(reader);
    const numbers = color.match(/none|-?[\d.]+(e-?\d+)?/g) ?? [];
    const [red, green, blue, alpha = 1] = numbers.map((it) => Number(it) || 0);
    const full = color.startsWith('rgb') ? 255 : 1;
    return { channels: [red, green, blue].map((it) => Math.min(1, Math.max(0, it / full))), alpha };
  }

  /**
   * The canvas is opaque, so a colour that is not is mixed with what would show through it.
   * @type {(css: string, behind: () => number[]) => number[]}
   */
  function flatten(css, behind) {
    const { channels, alpha } = resolve(css);
    if (alpha === 1) return channels;
    return behind().map((under, nth) => channels[nth] * alpha + under * (1 - alpha));
  }

  /** @type {(element: Element) => number[]} */
  function backdropOf(element) {
    const parent = element.assignedSlot ?? element.parentElement
      ?? /** @type {ShadowRoot} */ (element.getRootNode()).host;
    if (!parent) return resolve('Canvas').channels;
    return flatten(getComputedStyle(parent).backgroundColor, () => backdropOf(parent));
  }

  let told = '';
  let nextLook = 0;

  function read() {
    const style = getComputedStyle(root);
    /** @type {import('./pkg/snake.js').PageSiteColours} */
    const colours = {};
    let showsBackdrop = false;
    let behind = () => {
      showsBackdrop = true;
      return backdropOf(root);
    };
    for (const name of NAMES) {
      const css = style.getPropertyValue(`--snake-${name}`);
      if (!CSS.supports('color', css)) continue;
      const channels = flatten(css, behind);
      colours[name] = channels.reduce((rgb, channel) => (rgb << 8) | Math.round(255 * channel), 0);
      if (name === 'background') behind = () => channels;
    }
    clearTimeout(nextLook);
    if (showsBackdrop) nextLook = setTimeout(() => signal.aborted || read(), BACKDROP_MS);
    if (told === JSON.stringify(colours)) return;
    told = JSON.stringify(colours);
    use(colours);
  }

  // A custom property's change fires no event, but a transition that depends on it does.
  for (const name of NAMES) {
    addProbe(`color: var(--snake-${name}, #01020300); transition: color 1ms`)
      .addEventListener('transitionrun', read, { signal });
  }
  // A hidden element runs no transitions, so the colours are read again when it is shown.
  const sizes = new ResizeObserver(read);
  sizes.observe(root);
  signal.addEventListener('abort', () => sizes.disconnect());
  read();
}
