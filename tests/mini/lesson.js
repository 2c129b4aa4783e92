// Reads the code out of a Markdown page, and edits files as the page tells its reader to.

import { readFileSync } from 'node:fs';

export const ROOT = new URL('../../', import.meta.url);

/** A file of the repository. Git may have given it Windows' line endings. */
export function readText(path) {
  return readFileSync(new URL(path, ROOT), 'utf8').replaceAll('\r\n', '\n');
}

/** Each block of code, with the name of the file that stands above it, if one does. */
export function blocksOf(markdown) {
  const block = /(?:^\*\*`(?<file>.+)`\*\*\n\n)?^```(?<language>.*)\n(?<code>[^]*?)^```$/gm;
  return [...markdown.matchAll(block)].map(({ groups }) => ({ ...groups }));
}

/** The text under each numbered heading. */
export function stepsOf(markdown) {
  return markdown.split(/^## /m).filter((section) => /^\d+\. /.test(section));
}

/** The lines of the page's shell blocks that match `pattern`. */
export function commandsOf(markdown, pattern) {
  const shell = blocksOf(markdown).filter(({ language }) => language === 'sh');
  return shell.flatMap(({ code }) => code.split('\n')).filter((line) => pattern.test(line));
}

/** Makes a step's edits in `files`, a map from name to text. */
export function follow(step, files) {
  for (const { file, language, code } of blocksOf(step).filter((block) => block.file)) {
    files.set(file, language === 'diff' ? patched(files.get(file), code) : code);
  }
}

function patched(text, diff) {
  for (const hunk of diff.split('@@\n')) {
    const without = (marked) => hunk.replace(marked, '').replace(/^[ +-]/gm, '');
    const parts = `\n${text}`.split(`\n${without(/^\+.*\n/gm)}`);
    if (parts.length !== 2) throw new Error(`This fits ${parts.length - 1} places:\n${hunk}`);
    text = parts.join(`\n${without(/^-.*\n/gm)}`).slice(1);
  }
  return text;
}
