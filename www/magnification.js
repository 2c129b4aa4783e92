// How much the page has scaled the game, as a slide show does, or a dialog that zooms open.

/** No event tells of a transform, so a canvas that has one is measured this often. */
const MEASURE_MS = 100;

/**
 * Its size in CSS pixels, to the fraction, before any transform.
 * @param {HTMLElement} element
 */
export function layoutSize(element) {
  if (!element.offsetWidth) return { width: 0, height: 0 };
  const { width, height } = getComputedStyle(element);
  return { width: parseFloat(width), height: parseFloat(height) };
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {(magnification: number) => void} onRest Called when it has come to rest at a new value.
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
