// Writes the folder of `--out`. Its page needs no other file, so it works from disk and anywhere.

import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAME } from './serve.js';
import { UsageError, readingInput } from './usage.js';

/** @import { Results } from './page/games.js' */

/** A page with more would be too large for a browser. */
const MOST_GAMES = 200_000;

const FILES = { page: 'index.html', games: 'games.jsonl', game: 'snake.html' };
/** A page has this tag if its run was not interrupted. */
const FINISHED = '<meta name="run" content="finished">';
const SOURCES = new URL('page/', import.meta.url);
const LIBRARY = new URL('../build/index.js', import.meta.url);

/**
 * The tag that marks a page as written by this command, and so as safe to overwrite.
 * @param {'arena' | 'league'} command
 */
function markOf(command) {
  return `<meta name="generator" content="console-snake ${command}">`;
}

/**
 * A link that opens a game from disk, in the package's own copy of Snake.
 * @param {{ replay: string }} game
 */
export function linkTo({ replay }) {
  return `${GAME}#replay=${replay}`;
}

/**
 * Makes sure, before any game is played, that the results can be written and replace only results.
 * @param {string} folder
 * @param {'arena' | 'league'} command
 * @param {number} games
 */
export function checkFolder(folder, command, games) {
  if (games > MOST_GAMES) {
    throw new UsageError(`a results page holds ${MOST_GAMES} games, not ${games}. Lower --games`);
  }
  if (!folder.trim()) throw new UsageError('--out takes a folder, such as results');
  const page = join(folder, FILES.page);
  const taken = Object.values(FILES).map((file) => join(folder, file)).find(fs.existsSync);
  const isOurs = () => readingInput(() => fs.readFileSync(page)).includes(markOf(command));
  if (taken && !(taken === page && isOurs())) {
    throw new UsageError(`--out would overwrite ${taken}, which no earlier ${command} wrote`);
  }
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new UsageError(`--out cannot write in a folder named ${folder} (${code})`);
  }
}

/**
 * Returns the page's address.
 * @param {string} folder
 * @param {Results} results
 */
export function writeResults(folder, results) {
  const lines = results.games.map(({ seed, bots, steps, outcome, winner, snakes, replay }) => {
    const names = bots.map((bot) => results.names[bot]);
    return `${JSON.stringify({ names, seed, steps, outcome, winner, snakes, replay })}\n`;
  });
  fs.mkdirSync(folder, { recursive: true });
  if (!isFinished(results)) setAsideIfFinished(folder);
  fs.writeFileSync(join(folder, FILES.page), pageWith(results));
  fs.writeFileSync(join(folder, FILES.games), lines.join(''));
  fs.writeFileSync(join(folder, FILES.game), fs.readFileSync(GAME));
  return pathToFileURL(resolve(folder, FILES.page)).href;
}

/** @param {Results} results */
function isFinished({ games, planned }) {
  return games.length === planned;
}

/**
 * Moves finished results to a subfolder, so that an interrupted run does not overwrite them.
 * @param {string} folder
 */
function setAsideIfFinished(folder) {
  const page = join(folder, FILES.page);
  if (!fs.existsSync(page) || !fs.readFileSync(page).includes(FINISHED)) return;
  const aside = fs.mkdtempSync(join(folder, 'earlier-'));
  for (const file of Object.values(FILES).filter((each) => fs.existsSync(join(folder, each)))) {
    fs.renameSync(join(folder, file), join(aside, file));
  }
  console.error(`The finished results that were there before are now in ${aside}`);
}

/** @param {Results} results */
function pageWith(results) {
  // A page on disk can load no module from a file, so the import map carries them all.
  /** @type {Record<string, string>} */
  const imports = { 'console-snake': asDataUrl(LIBRARY) };
  for (const file of fs.readdirSync(SOURCES).filter((name) => name.endsWith('.js'))) {
    imports[`#page/${file}`] = asDataUrl(new URL(file, SOURCES));
  }
  // The page plays each game again from its moves, which gives the replay too.
  const games = results.games.map((game) => ({ ...game, replay: undefined }));
  const head = `${markOf(results.standings ? 'league' : 'arena')}
${isFinished(results) ? FINISHED : ''}
<style>${fs.readFileSync(new URL('page.css', SOURCES))}</style>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="application/json" id="results">${asScriptText({ ...results, games })}</script>
</head>`;
  return fs.readFileSync(new URL('index.html', SOURCES), 'utf8').replace('</head>', () => head);
}

/** @param {URL} file */
function asDataUrl(file) {
  return `data:text/javascript;base64,${fs.readFileSync(file, 'base64')}`;
}

/**
 * JSON that no name or log can break out of.
 * @param {object} value
 */
function asScriptText(value) {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
