// Later versions of the site, made from dist/ without compiling anything.

import { createHash } from 'node:crypto';

/** The script, the style sheet and the module, which are named after their contents. */
export function hashedNames(files) {
  return [...files.keys()].filter((name) => name.startsWith('snake-')).sort();
}

export function nameOfType(files, extension) {
  return hashedNames(files).find((name) => name.endsWith(extension));
}

export function digest(contents) {
  return createHash('sha256').update(contents).digest('hex').slice(0, 10);
}

function integrity(contents) {
  return createHash('sha256').update(contents).digest('base64');
}

/** The site as `cargo xtask dist` would write it after a change to module, style and script. */
export function nextVersion(files) {
  const next = new Map(files);
  const replaceIn = (names, before, after) => {
    for (const name of names) next.set(name, next.get(name).toString().replaceAll(before, after));
  };
  const script = nameOfType(files, '.js');
  const emptyCustomSection = [0, 1, 0];
  const additions = [['.wasm', emptyCustomSection], ['.css', '\n'], ['.js', '\n']];

  for (const [extension, addition] of additions) {
    const name = nameOfType(files, extension);
    const contents = Buffer.concat([Buffer.from(next.get(name)), Buffer.from(addition)]);
    const newName = `snake-${digest(contents)}${extension}`;
    replaceIn(['index.html', 'service-worker.js', script], name, newName);
    replaceIn(['service-worker.js'], integrity(files.get(name)), integrity(contents));
    next.delete(name);
    next.set(newName, contents);
  }
  const [, stamp] = next.get('index.html').match(/<!--(\w+)-->$/);
  replaceIn(['index.html', 'service-worker.js'], stamp, digest(next.get('index.html')));
  return next;
}
