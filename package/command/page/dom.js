// Makes elements. Strings become text and never markup, so no name or log can do harm.

/* global document */

/** @typedef {Node | string | number | false | undefined} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * A name, which does not reorder the text around it if it runs from right to left.
 * @param {string} name
 */
export function nameOf(name) {
  return html('bdi', {}, name);
}

/**
 * The page's element with this id. The type is wide enough for all of its controls.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) {
    if (child === false || child === undefined) continue;
    element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}
