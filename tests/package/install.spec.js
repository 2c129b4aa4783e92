// The package as people install it: its command, its library and its types.

import { execSync } from 'node:child_process';
import { existsSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectToPlay } from '../e2e/support/page.js';
import { fromManual } from './support/article.js';
import { expect, test } from './support/fixtures.js';
import { CHECKOUT, Project } from './support/project.js';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\//;

/** Gives the test host's port to `npx console-snake`, and plays what that serves. */
async function expectToServe(project, { page, host, processes }) {
  await host.stop();
  const line = `npx --no-install console-snake --no-open --port ${new URL(host.origin).port}`;
  const [address] = await processes
    .startAndAwait(ADDRESS, line, [], { ...project.options, shell: true });
  await page.goto(`${address}?edition=star`);
  await expectToPlay(page);
  expect(await page.evaluate(() => snake.state().edition)).toBe('star');
  return address;
}

/** Spares Cargo the dependencies. Our own crates are built anew, as a clone's files are newer. */
function copyCompiledCrates(target) {
  const filter = (path) => !path.endsWith('incremental');
  for (const profile of ['xtask', 'wasm', 'wasm32-unknown-unknown/wasm']) {
    const options = { recursive: true, preserveTimestamps: true, filter };
    cpSync(join(CHECKOUT, 'target', profile), join(target, profile), options);
  }
}

test('from a tarball, with no Rust, it serves the game and nothing else', async (
  { project, page, host, processes, request },
) => {
  expect(() => project.shell('cargo --version 2>&1')).toThrow();
  const address = await expectToServe(project, { page, host, processes });
  expect((await request.get(`${address}package.json`)).status()).toBe(404);
});

test('from a git URL, the documented commands build it, with npm 12', async (
  { project: withNpm12, page, host, processes },
) => {
  test.setTimeout(1_200_000);
  const project = new Project();
  try {
    writeFileSync(project.path('package.json'), '{}');
    const CARGO_TARGET_DIR = project.path('target');
    copyCompiledCrates(CARGO_TARGET_DIR);
    // A site's build often sets NODE_ENV.
    const env = { ...process.env, CARGO_TARGET_DIR, NODE_ENV: 'production' };
    const npm = `node "${withNpm12.path('node_modules/npm/bin/npm-cli.js')}" --loglevel=error`;
    const commands = fromManual(/npm config set.*\nnpm install git\+.*/)
      .replace('file:///path/to/checkout', pathToFileURL(CHECKOUT).href.slice(0, -1));
    for (const command of commands.split('\n')) {
      execSync(`${command.replace('npm', npm)} --no-audit`, { ...project.options, env });
    }
    await expectToServe(project, { page, host, processes });
  } finally {
    await processes.stopAll();
    project.remove();
  }
});

test('it carries the notices, and claims no licence', ({ project }) => {
  const installed = project.path('node_modules/console-snake');
  const read = (file) => readFileSync(join(installed, file), 'utf8');
  expect(read('package/build/notices.txt')).toContain('GNU Unifont');
  expect(JSON.parse(read('package.json'))).not.toHaveProperty('license');
  expect(readdirSync(installed).sort())
    .toEqual(['CHANGELOG.md', 'README.md', 'dist', 'docs', 'examples', 'package', 'package.json']);
});

test('every link and picture of its manual is in it', ({ project }) => {
  const installed = project.path('node_modules/console-snake');
  const pages = readdirSync(installed, { recursive: true }).filter((file) => file.endsWith('.md'));
  const targets = pages.flatMap((page) => {
    const links = readFileSync(join(installed, page), 'utf8').matchAll(/\]\(([^)#:\s]+)[)#]/g);
    return Array.from(links, ([, target]) => join(page, '..', target));
  });
  expect(targets.length).toBeGreaterThan(50);
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
});

test('a port that is taken, and a bad argument, are explained', ({ project, host }) => {
  const mistakes = [
    { args: ['--port', new URL(host.origin).port], message: /cannot serve on port \d+.*--port/ },
    { args: ['--port', '65536'], message: /--port takes a number from 0 to 65535/ },
    { args: ['--prot', '1'], message: /--prot/ },
    { args: ['areana'], message: /areana/ },
  ];
  for (const { args, message } of mistakes) {
    const { status, stderr } = project.node(project.command, ...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n +at /);
    expect(status).toBe(2);
  }
});

test('the example in docs/bots.md runs in Node, and prints what it says', ({ project }) => {
  const manual = readFileSync(join(CHECKOUT, 'docs/bots.md'), 'utf8');
  const [, example] = manual.match(/```js\n(.*?)```/s);
  const [, printed] = example.match(/\/\/ Prints: (.*)/);
  writeFileSync(project.path('example.js'), example);
  expect(project.node('example.js')).toMatchObject({ stdout: `${printed}\n`, stderr: '' });
});

for (const [modules, file] of [
  ['nodenext', 'types.ts'], ['preserve', 'types.ts'], ['preserve', 'types-react.tsx'],
]) {
  test(`its types hold in ${file}, under --module ${modules}`, ({ project }) => {
    const tsc = join(CHECKOUT, 'tests/node_modules/typescript/bin/tsc');
    const flags = `--noEmit --strict --target es2022 --lib es2022 --module ${modules}`;
    expect(project.node(tsc, ...flags.split(' '), '--jsx', 'react-jsx', file))
      .toMatchObject({ status: 0, stdout: '' });
  });
}
