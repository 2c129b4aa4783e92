// How much the page has scaled the game, as a slide show does, or a dialog that zooms open.

/** A transform fires no event, so a game that is scaled is measured this often. */
const MEASURE_MS = 100;

/**
 * An element's size in fractional CSS pixels, before any transform.
 * @param {HTMLElement} element
 */
export function layoutSize(element) {
  if (!element.offsetWidth) return { width: 0, height: 0 };
  const { width, height } = getComputedStyle(element);
  return { width: parseFloat(width), height: parseFloat(height) };
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {(magnification: number) => void} onRest Called when the scale has settled at a new value.
 * @returns {() => void} To be called whenever the canvas's box has changed.
 */
export function watchMagnification({ screen, signal }, onRest) {
  let atRest = 1;
  let latest = 1;
  let timeout = 0;

  function measure() {
    clearTimeout(timeout);
    const before = latest;
    const ratio = screen.getBoundingClientRect().width / layoutSize(screen).width;
    // A canvas that is hidden, or scaled to nothing, is kept ready for its full size.
    latest = Number(ratio.toFixed(4)) || 1;
    if (latest !== 1) timeout = setTimeout(measure, MEASURE_MS);
    if (latest !== atRest && (latest === before || latest === 1)) onRest((atRest = latest));
  }

  signal.addEventListener('abort', () => clearTimeout(timeout));
  return () => {
    clearTimeout(timeout);
    timeout = setTimeout(measure, MEASURE_MS);
  };
}
