// The ways in which a project's pages reach a browser.

import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from '@playwright/test';

function uploadFolder(host, folder, to) {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = to + relative(folder, file).replaceAll('\\', '/');
    if (entry.isFile()) host.files.set(path, readFileSync(file));
  }
}

/** Serves the built parts of the package under /snake/, as the manual has a site owner do. */
export function uploadPackage(host, project) {
  uploadFolder(host, project.path('node_modules/console-snake/package/build'), '/snake/');
}

/** Runs a bundler that writes to dist/, and puts that on the host, under a sub-path. */
function build(line) {
  return ({ host, project }) => {
    rmSync(project.path('dist'), { recursive: true, force: true });
    // A warning that names the package would send a site's owner looking for a setting.
    expect(project.shell(`${line} 2>&1`)).not.toMatch(/console-snake|\.wasm/);
    // Vite writes a page of its own over this one.
    host.files.set('/built/index.html', readFileSync(project.path('static/index.html')));
    uploadFolder(host, project.path('dist'), '/built/');
    return '/built/';
  };
}

/** Gives the host's port to a development server. */
function serve(line, whenReady) {
  return async ({ host, project, processes }) => {
    await host.stop();
    const args = [...line.split(' '), '--host', '127.0.0.1', '--port', new URL(host.origin).port];
    await processes.startAndAwait(whenReady, process.execPath, args, project.options);
    return '/';
  };
}

const VITE = 'node_modules/vite/bin/vite.js';
const VITE_7 = 'node_modules/vite7/bin/vite.js';
const WEBPACK = 'node_modules/webpack/bin/webpack.js';

/** Each puts the project's page on the test's host with no setting, and gives its address. */
export const BUNDLERS = {
  'vite build': build(`node ${VITE} build --base /built/ --logLevel warn`),
  'vite': serve(VITE, /ready in/),
  'vite 7': serve(VITE_7, /ready in/),
  'webpack': build(`node ${WEBPACK} ./app.js --mode production --stats errors-warnings`),
  'webpack serve': serve(
    `${WEBPACK} serve ./app.js --mode development --static static`,
    /compiled/,
  ),
  'esbuild': build('npx esbuild app.js --bundle --outfile=dist/main.js'),
};
