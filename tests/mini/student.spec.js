// Does what a student does: copies the small game's folder, or types it in from the tutorial.
// With WRITE_PICTURES=1, it also writes the tutorial's pictures.
// With WRITE_FILES=1, it also writes the pages that have the whole files after each step.

import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '../e2e/support/fixtures.js';
import { cellsWith, eatFirstFood, open, textOn, waitSteps } from './canvas.js';
import { Desk, MINI, readFolder } from './desk.js';
import {
  ROOT, blocksOf, commandsOf, follow, listingsOf, readText, sectionOf, stepsOf,
} from './lesson.js';
import { SCENES } from './scenes.js';

const ENGLISH = readText('docs/tutorial.md');
const CHINESE = readText('docs/tutorial.zh-Hans.md');
const README = readText('examples/mini/README.md');
const MISTAKE = sectionOf(ENGLISH, 'When something goes wrong');
const BUILD = /^(cargo build|wasm-bindgen) /;

/** As much of windows.h as the tutorial's C uses. */
const C_HEADERS = `
  #include <stdlib.h>
  #include <wchar.h>
  typedef struct { short X, Y; } COORD;
  enum { STD_OUTPUT_HANDLE, VK_UP, VK_F3 };
  void *GetStdHandle(unsigned long);
  int SetConsoleCursorPosition(void *, COORD);
  short GetAsyncKeyState(int);
  void Sleep(unsigned long);
`;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  desk: async ({}, use) => {
    const desk = new Desk();
    await use(desk);
    desk.remove();
  },
});

/** What a reader has after `count` steps, or after all of them. */
function filesAfter(count) {
  const files = new Map([['Cargo.lock', readText('examples/mini/Cargo.lock')]]);
  for (const step of stepsOf(ENGLISH).slice(0, count)) follow(step, files);
  return files;
}

/** Builds `files` as the tutorial says, and puts the result on `host`. */
function publish(files, desk, host) {
  desk.write(files);
  for (const command of commandsOf(ENGLISH, BUILD)) desk.run(command);
  host.upload(desk.site(), '/');
}

// The tests share one target folder, so they take turns. The first compiles the dependencies.
test.describe.configure({ mode: 'default', timeout: 900_000 });

test('a copy builds, plays and passes its tests', async ({ desk, browser, processes }) => {
  desk.write(readFolder(MINI, ['pkg', 'target']));
  for (const command of commandsOf(README, BUILD)) desk.run(command);

  // Python loads this file as it starts, and then has the types that Windows' registry may give it.
  desk.write([['windows/sitecustomize.py', `import mimetypes
for extension in ".html", ".js", ".wasm": mimetypes.add_type("text/plain", extension)`]]);
  const options = { cwd: desk.folder, env: { ...process.env, PYTHONPATH: 'windows' } };
  const [serve] = commandsOf(README, /^python3 /);
  expect(commandsOf(ENGLISH, /^python3 /)).toEqual([serve]);
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const onFreePort = [...serve.split(' ').slice(1), '0'];
  const [url] = await processes.startAndAwait(/http:\S+\d\//, python, onFreePort, options);

  // The usual `page` may talk to no server but the test's own.
  const page = await browser.newPage();
  await open(page, url);
  await eatFirstFood(page);
  expect(await textOn(page)).toContain('Score: 10 ');
  await page.close();
  await processes.stopAll();

  expectTestsToPass(desk);
});

function expectTestsToPass(desk) {
  const [native, inBrowser] = commandsOf(README, /^cargo test/).map((line) => desk.run(line));
  expect(native).toContain('match_step_for_step ... ok');
  expect(inBrowser).toContain('begun_again ... ok');
}

test('the copy has the true traces, and the pages name the right wasm-bindgen', () => {
  expect(readText('examples/mini/tests/classic.jsonl'))
    .toBe(readText('tests/traces/classic.jsonl'));
  const [, version] = readText('examples/mini/Cargo.toml').match(/^wasm-bindgen = "=(.+)"/m);
  for (const page of [README, ENGLISH]) expect(page).toContain(`-cli --version ${version}\n`);
});

test('every step of the tutorial builds and runs', async ({ desk, host, context }) => {
  const [steps, chineseSteps] = [stepsOf(ENGLISH), stepsOf(CHINESE)];
  expect(steps).toHaveLength(SCENES.length);

  for (const [index, step] of steps.entries()) {
    publish(filesAfter(index + 1), desk, host);

    for (const picture of new Set([step, chineseSteps[index]].map(pictureOf))) {
      const page = await context.newPage();
      const language = picture.includes('zh-Hans') ? 'zh-CN' : 'en';
      await page.addInitScript((value) => {
        Object.defineProperty(navigator, 'language', { value });
      }, language);
      await page.setViewportSize({ width: 464, height: 480 });
      await open(page, '/');
      await SCENES[index](page);
      const path = fileURLToPath(new URL(`docs/${picture}`, ROOT));
      if (process.env.WRITE_PICTURES) await page.screenshot({ path });
      expect(existsSync(path), picture).toBe(true);
      await page.close();
    }
  }
});

function pictureOf(step) {
  return step.match(/^!\[.+\]\((.+)\)$/m)[1];
}

test('the console shows a log and a panic', async ({ desk, host, page, expectedErrors }) => {
  expectedErrors.push(/panicked/, /unreachable/);
  const files = filesAfter(3);
  follow(MISTAKE, files);
  publish(files, desk, host);

  let printed = '';
  page.on('console', (message) => (printed += `${message.text().replace('src\\', 'src/')}\n`));
  await open(page, '/');
  // The test's clock passes on what a timer throws.
  await expect(waitSteps(page, 3)).rejects.toThrow('unreachable');
  const promised = blocksOf(MISTAKE).find(({ language }) => language === 'text').code;
  await expect.poll(() => printed.slice(0, promised.length)).toBe(promised);
});

test('food never lands in a wall that the reader adds', async ({ desk, host, page }) => {
  const files = filesAfter();
  const field = files.get('src/field.rs');
  files.set('src/field.rs', field.replace('self.y >= HEIGHT', 'self.y >= 6'));
  publish(files, desk, host);

  await open(page, '/');
  expect(await cellsWith(page, '□')).toContainEqual([10, 6]);
  for (let game = 0; game < 5; game++) {
    // A wall is drawn over any food in it.
    expect(await cellsWith(page, '▲')).toHaveLength(1);
    await page.keyboard.press('ArrowDown');
    await waitSteps(page, 2);
    expect(await textOn(page)).toContain('You hit the wall.');
    await page.keyboard.press('Space');
  }
});

test('right answers to the exercises work, and fail no test', async ({ desk, host, page }) => {
  desk.write(readFolder(MINI, ['pkg', 'target']));
  const files = filesAfter();
  const answers = readText('tests/mini/answers.md');
  follow(answers, files);
  publish(files, desk, host);

  await open(page, '/');
  for (const key of ['Equal', 'Equal', 'Minus', 'h']) await page.keyboard.press(key);
  const bot = blocksOf(answers).find(({ file }) => !file).code;
  await page.evaluate(bot);
  expect(await textOn(page)).toContain('Score: 60  Food value: 14');
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.snake?.screen_text())).toContain('Best: 60');

  await page.evaluate(() => {
    for (let step = 0; step < 100; step++) {
      snake.key(['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'][Math.floor(step / 2) % 4]);
      snake.tick();
    }
  });
  expect(await textOn(page)).toContain('You starved. Space or tap: play again');

  expectTestsToPass(desk);
});

test('the steps hold all the code that the tutorial shows, and add up to the real files', () => {
  for (const [name, text] of filesAfter()) {
    expect(text, name).toBe(readText(`examples/mini/${name}`));
  }

  const shown = blocksOf(ENGLISH.replace(MISTAKE, ''));
  const sources = shown.filter(({ language }) => !['c', 'sh'].includes(language));
  expect(sources).toEqual(stepsOf(ENGLISH).flatMap(blocksOf).filter(({ file }) => file));
});

test('each step links to the whole files as they are after it', () => {
  for (const [index, listing] of listingsOf(stepsOf(ENGLISH)).entries()) {
    const link = `tutorial/${index + 1}.md`;
    if (process.env.WRITE_FILES) writeFileSync(new URL(`docs/${link}`, ROOT), listing);
    expect(readText(`docs/${link}`), link).toBe(listing);
    for (const page of [ENGLISH, CHINESE]) expect(stepsOf(page)[index]).toContain(`](${link})`);
  }
});

test('the Chinese tutorial has the same code, but for its comments', () => {
  const comment = /(\/\/|\/\*|# ).*/g;
  const bare = (block) => ({ ...block, code: block.code.replace(comment, '$1') });
  expect(blocksOf(CHINESE).map(bare)).toEqual(blocksOf(ENGLISH).map(bare));
});

test('the C in the tutorial compiles', { tag: '@unix' }, () => {
  const blocks = blocksOf(ENGLISH).filter(({ language }) => language === 'c');
  const input = C_HEADERS + blocks.map(({ code }) => code).join('');
  expect(input).toContain('SnakeMove');
  const flags = ['-fsyntax-only', '-Wall', '-Werror', '-xc', '-'];
  const { status, stderr } = spawnSync('cc', flags, { input, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});
