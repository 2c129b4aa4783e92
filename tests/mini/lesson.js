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

/** The text under the heading `title`. */
export function sectionOf(markdown, title) {
  return markdown.split(/^## /m).find((section) => section.startsWith(`${title}\n`));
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

const LANGUAGES = { py: 'python', rs: 'rust' };

/** For each step, a page with the whole of each file that it changes, and links to the others. */
export function listingsOf(steps) {
  const files = new Map();
  const lastChanges = new Map();
  return steps.map((step, index) => {
    const number = index + 1;
    follow(step, files);
    for (const { file } of blocksOf(step)) lastChanges.set(file, number);

    const parts = [
      '<!-- Made from tutorial.md by `WRITE_FILES=1 cargo xtask test mini`. -->',
      `# The whole files after step ${number} · 第 ${number} 步之后的完整文件`,
      '[Tutorial](../tutorial.md) · [教程](../tutorial.zh-Hans.md)',
    ];
    const links = [];
    for (const [name, text] of files) {
      const extension = name.split('.').at(-1);
      const fence = `\`\`\`${LANGUAGES[extension] ?? extension}\n${text}\`\`\``;
      const anchor = name.toLowerCase().replace(/\W/g, '');
      if (lastChanges.get(name) === number) parts.push(`## \`${name}\``, fence);
      else links.push(`- [\`${name}\`](${lastChanges.get(name)}.md#${anchor})`);
    }
    if (links.length > 0) parts.push('## Not changed in this step · 这一步没有改动的文件', links.join('\n'));
    return `${parts.join('\n\n')}\n`;
  });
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
