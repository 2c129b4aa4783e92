// Puts the game's tiles on the canvas, pixel for pixel.
//
// Without a GPU, Chromium's cost for a frame grows with the canvas, however little is painted.
// A `desynchronized` canvas avoids that, but other projects have seen it blur and flicker.

import { layoutSize, watchMagnification } from './magnification.js';

/** Some phones refuse a larger canvas. A window that needs more gets one that is stretched. */
const MOST_PIXELS = 4096 * 4096;

/** @param {number} rgb */
export function cssColour(rgb) {
  return '#' + rgb.toString(16).padStart(6, '0');
}

/**
 * @param {import('./mount.js').Wiring} wiring
 * @returns {import('./pkg/snake.js').PagePainter & Record<'follow' | 'repaint', () => void>}
 */
export function createPainter(wiring) {
  const { game, act, screen, canvas, isGuest, signal } = wiring;
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { alpha: false })
  );
  const forcedColours = matchMedia('(forced-colors: active)');
  /** @type {ImageData[]} */
  let tiles = [];
  let magnification = 1;
  /** The size in device pixels, where the browser tells it. @type {ResizeObserverSize=} */
  let exact;

  /** @param {string} name A CSS system colour. */
  function systemColour(name) {
    canvas.style.borderColor = name;
    const [red, green, blue] = getComputedStyle(canvas).borderTopColor.match(/\d+/g) ?? [];
    return (Number(red) << 16) | (Number(green) << 8) | Number(blue);
  }

  function repaint() {
    const box = layoutSize(canvas);
    const largest = Math.sqrt(MOST_PIXELS / (box.width * box.height));
    const scale = Math.min(devicePixelRatio * magnification, largest);
    /** @type {(css: number, device?: number) => number} */
    const pixels = (css, device = Infinity) =>
      Math.abs(device - css * scale) <= 1 ? device : Math.floor(css * scale + 0.001);
    const width = (canvas.width = pixels(box.width, exact?.inlineSize));
    const height = (canvas.height = pixels(box.height, exact?.blockSize));
    const [background, text, link] = ['Canvas', 'CanvasText', 'LinkText'].map(systemColour);
    const forced = forcedColours.matches ? { background, text, link } : undefined;
    const em = parseFloat(getComputedStyle(screen).fontSize) || 16;
    const room = { boxWidth: screen.offsetWidth, boxHeight: screen.offsetHeight, em };
    act(() => game.resize({ width, height, scale, ...room, forcedColours: forced }));
  }

  return {
    repaint,
    clear(colour) {
      context.fillStyle = cssColour(colour);
      context.fillRect(0, 0, canvas.width, canvas.height);
      tiles = [];
    },
    addTile: (width, pixels) => tiles.push(new ImageData(new Uint8ClampedArray(pixels), width)),
    putTile: (tile, x, y) => context.putImageData(tiles[tile], x, y),
    write(text, { x, y, width, height }, size, colour) {
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      context.fillStyle = cssColour(colour);
      context.font = `${size}px sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.fillText(text, x + width / 2, y + height / 2, width);
      context.restore();
    },

    /** Paints afresh, now and whenever the canvas changes or loses its picture. */
    follow() {
      const followRatio = () => {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
          .addEventListener('change', followRatio, { once: true, signal });
        repaint();
      };
      followRatio();
      // A switch between two contrast themes leaves `forced-colors` on, but may change the scheme.
      for (const query of [forcedColours, matchMedia('(prefers-color-scheme: dark)')]) {
        query.addEventListener('change', repaint, { signal });
      }
      canvas.addEventListener('contextrestored', repaint, { signal });
      const measureMagnification = watchMagnification(wiring, (atRest) => {
        magnification = atRest;
        repaint();
      });
      const sizes = new ResizeObserver((entries) => {
        const entry = entries.find(({ target }) => target === canvas);
        exact = entry?.devicePixelContentBoxSize?.[0] ?? exact;
        repaint();
        if (isGuest) measureMagnification();
      });
      sizes.observe(screen);
      sizes.observe(canvas);
      signal.addEventListener('abort', () => sizes.disconnect());
    },
  };
}
