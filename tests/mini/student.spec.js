// Does what a student does: copies the small game's folder, or types it in from the tutorial.
// With WRITE_PICTURES=1, it also writes the tutorial's pictures.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '../e2e/support/fixtures.js';
import { eatFirstFood, open, textOn } from './canvas.js';
import { Desk, MINI, readFolder } from './desk.js';
import { ROOT, blocksOf, commandsOf, follow, readText, stepsOf } from './lesson.js';
import { SCENES } from './scenes.js';

const ENGLISH = readText('docs/tutorial.md');
const CHINESE = readText('docs/tutorial.zh-Hans.md');
const README = readText('examples/mini/README.md');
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

// On a new machine, the dependencies have to be compiled first.
test.describe.configure({ timeout: 900_000 });

test('a copy builds, plays and passes its tests, by its README', async ({ desk, host, page }) => {
  desk.write(readFolder(MINI, ['pkg', 'target']));
  for (const command of commandsOf(README, BUILD)) desk.run(command);
  host.upload(desk.site(), '/');
  await open(page, '/');
  await eatFirstFood(page);
  expect(await textOn(page)).toContain('Score: 10 ');

  const [native, inBrowser] = commandsOf(README, /^cargo test/).map((line) => desk.run(line));
  expect(native).toContain('match_step_for_step ... ok');
  expect(inBrowser).toContain('begun_again ... ok');
});

test('the copy has the true traces, and the pages name the right wasm-bindgen', () => {
  expect(readText('examples/mini/tests/classic.jsonl'))
    .toBe(readText('tests/traces/classic.jsonl'));
  const [, version] = readText('examples/mini/Cargo.toml').match(/^wasm-bindgen = "=(.+)"/m);
  for (const page of [README, ENGLISH]) expect(page).toContain(`-cli --version ${version}\n`);
});

test('every step of the tutorial builds and runs', async ({ desk, host, context }) => {
  const [steps, chineseSteps] = [stepsOf(ENGLISH), stepsOf(CHINESE)];
  expect(steps).toHaveLength(SCENES.length);
  const files = new Map([['Cargo.lock', readText('examples/mini/Cargo.lock')]]);

  for (const [index, step] of steps.entries()) {
    follow(step, files);
    desk.write(files);
    for (const command of commandsOf(ENGLISH, BUILD)) desk.run(command);
    host.upload(desk.site(), '/');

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

test('the steps hold all the code that the tutorial shows, and add up to the real files', () => {
  const files = new Map();
  for (const step of stepsOf(ENGLISH)) follow(step, files);
  for (const [name, text] of files) expect(text, name).toBe(readText(`examples/mini/${name}`));

  const sources = blocksOf(ENGLISH).filter(({ language }) => !['c', 'sh'].includes(language));
  expect(sources).toEqual(stepsOf(ENGLISH).flatMap(blocksOf).filter(({ file }) => file));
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
