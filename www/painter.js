// Copies changed cells onto the canvas, pixel for pixel.

import { page_colours, page_repaint, page_resize, page_tile } from './pkg/snake.js';

const CLEAR_FIRST = 2;

/** @param {HTMLCanvasElement} canvas */
export function createPainter(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { alpha: false })
  );
  const forcedColours = matchMedia('(forced-colors: active)');
  /** @type {Map<number, ImageData>} */
  const tiles = new Map();

  /** @param {number} key */
  function tile(key) {
    let image = tiles.get(key);
    if (!image) {
      const [width, pixels] = page_tile(key);
      tiles.set(key, (image = new ImageData(pixels, width)));
    }
    return image;
  }

  function clear() {
    const [background, text] = page_colours().map((rgb) => '#' + rgb.toString(16).padStart(6, '0'));
    Object.assign(document.documentElement.style, { background, color: text });
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    tiles.clear();
  }

  /** @param {string} name A CSS system colour. */
  function systemColour(name) {
    canvas.style.outlineColor = name;
    const [red, green, blue] = getComputedStyle(canvas).outlineColor.match(/\d+/g) ?? [];
    canvas.style.outlineColor = '';
    return (Number(red) << 16) | (Number(green) << 8) | Number(blue);
  }

  /** @param {ResizeObserverSize} [exact] The size in device pixels, where the browser tells it. */
  function resize(exact) {
    /** @type {(css: number, device?: number) => number} */
    const pixels = (css, device = Infinity) =>
      Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
    const box = canvas.getBoundingClientRect();
    canvas.width = pixels(box.width, exact?.inlineSize);
    canvas.height = pixels(box.height, exact?.blockSize);
    const forced = forcedColours.matches ? ['Canvas', 'CanvasText', 'LinkText'] : [];
    page_resize(
      canvas.width,
      canvas.height,
      Math.round(devicePixelRatio * 100),
      matchMedia('(pointer: coarse)').matches,
      Uint32Array.from(forced, systemColour),
    );
  }

  return {
    /** Returns false if no more than the snake's place has changed. */
    paint() {
      const orders = page_repaint();
      if (orders[0] === CLEAR_FIRST) clear();
      for (let at = 1; at < orders.length; at += 3) {
        context.putImageData(tile(orders[at + 2]), orders[at], orders[at + 1]);
      }
      return orders[0] > 0;
    },

    /**
     * Paints afresh, now and whenever the canvas changes or loses its picture.
     * @param {import('./main.js').Act} act
     */
    follow(act) {
      const repaint = () => act(resize);
      const followRatio = () => {
        const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        ratio.addEventListener('change', followRatio, { once: true });
        repaint();
      };
      followRatio();
      forcedColours.addEventListener('change', repaint);
      canvas.addEventListener('contextrestored', repaint);
      new ResizeObserver(([entry]) => {
        act(() => resize(entry.devicePixelContentBoxSize?.[0]));
      }).observe(canvas);
    },
  };
}
