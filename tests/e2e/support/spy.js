// Watches a page from inside, without its help: what it paints, and which timers it runs.

/** Runs in the page, before its own script, and leaves `window.spy`. */
export function installSpy() {
  const spy = { intervals: new Set(), wakeUps: 0, paints: 0, clears: 0 };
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

  const HEAD_COLOUR = 0x7fb4ff;
  after(CanvasRenderingContext2D.prototype, 'putImageData', (_, { data, height }, x, y) => {
    spy.paints++;
    const pixels = new DataView(data.buffer);
    for (let at = 0; at < data.length; at += 4) {
      if (pixels.getUint32(at) >>> 8 !== HEAD_COLOUR) continue;
      /** The square in which the head was last painted, in the canvas's pixels. */
      spy.head = { x, y, side: height };
      break;
    }
  });

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    spy.exports = result.instance.exports;
    return result;
  };
}
