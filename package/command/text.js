// Text for a terminal.

import stringWidth from 'string-width';

/**
 * `text` without line breaks, controls of the text's direction, or terminal escape characters.
 * @param {string} text
 */
export function plainText(text) {
  return text.replace(/\p{Bidi_Control}/gu, '').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}

/**
 * The same for each line of `text`. Tabs stay too.
 * @param {string} text
 */
export function plainLines(text) {
  return text.replaceAll('\r', '').replace(/[^\n\t]+/g, plainText);
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {boolean} [isNumber]
 * @property {(row: Row) => string | number} cell
 */

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function table(columns, rows) {
  const padded = columns.map(({ title, isNumber, cell }) => {
    const cells = [title, ...rows.map((row) => String(cell(row)))];
    const width = Math.max(...cells.map((text) => stringWidth(text)));
    return cells.map((text) => {
      const padding = ' '.repeat(width - stringWidth(text));
      return isNumber ? padding + text : text + padding;
    });
  });
  const line = (/** @type {number} */ row) => padded.map((cells) => cells[row]).join('   ');
  return padded[0].map((_, row) => line(row).trimEnd()).join('\n');
}
