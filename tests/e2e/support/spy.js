// Watches a page from inside, without its help: what it paints, and which timers it runs.

/** Runs in the page, before its own script, and leaves `window.spy`. */
export function installSpy() {
  const spy = { glyphs: new Map(), intervals: new Set(), wakeUps: 0, paints: 0, clears: 0 };
  window.spy = spy;

  function after(owner, name, note) {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      note(result, ...values);
      return result;
    };
  }
  after(window, 'setInterval', (id) => spy.intervals.add(id));
  after(window, 'clearInterval', (_, id) => spy.intervals.delete(id));
  after(window, 'setTimeout', () => spy.wakeUps++);
  after(window, 'requestAnimationFrame', () => spy.wakeUps++);
  after(CanvasRenderingContext2D.prototype, 'fillRect', () => spy.clears++);

  let keys = [];
  after(CanvasRenderingContext2D.prototype, 'putImageData', (_, { width, height }, x, y) => {
    const character = String.fromCharCode(keys.shift() & 0xffff);
    spy.paints++;
    spy.glyphs.delete(`${x + height / 2 * (width === height)},${y}`);
    spy.glyphs.set(`${x},${y}`, { character, x, y, width, height });
  });

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const { instance, module } = await instantiate(...values);
    spy.exports = { ...instance.exports };
    after(spy.exports, 'page_repaint', ([first, ...orders]) => {
      if (first === 2) spy.glyphs.clear();
      keys = orders.filter((_, at) => at % 3 === 2);
    });
    return { instance: { exports: spy.exports }, module };
  };

  /** The middle of `text` where it was last painted, in CSS pixels. */
  spy.find = (text) => {
    const letters = [...spy.glyphs.values()]
      .filter(({ character }) => character.trim())
      .sort((one, other) => one.y - other.y || one.x - other.x);
    const wanted = text.replaceAll(' ', '');
    const at = letters.map(({ character }) => character).join('').lastIndexOf(wanted);
    if (at < 0) throw new Error(`"${text}" is not on the canvas:\n${snake.screen_text()}`);
    const { x, y, width, height } = letters[at + (wanted.length >> 1)];
    return { x: (x + width / 2) / devicePixelRatio, y: (y + height / 2) / devicePixelRatio };
  };
}
