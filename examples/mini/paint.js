// A console of 58 columns and 30 rows, painted on a canvas.

const COLUMN_WIDTH = 16;
const ROW_HEIGHT = 32;
const COLOURS = new Map([['●', 'dodgerblue'], ['▲', 'limegreen'], ['□', 'tomato']]);

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
canvas.width = 58 * COLUMN_WIDTH;
canvas.height = 30 * ROW_HEIGHT;
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
pen.textAlign = 'center';
pen.textBaseline = 'middle';
pen.font = '28px monospace';

/** @param {string} text */
export function paint(text) {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const lines = text.split('\n');
  for (let row = 0; row < lines.length; row++) {
    let left = 0;
    for (const glyph of lines[row]) {
      // ASCII takes one column. Hanzi and ● ▲ □ take two, whatever the font thinks.
      const width = glyph <= '~' ? COLUMN_WIDTH : 2 * COLUMN_WIDTH;
      pen.fillStyle = COLOURS.get(glyph) ?? 'silver';
      pen.fillText(glyph, left + width / 2, (row + 0.5) * ROW_HEIGHT, width);
      left += width;
    }
  }
}
