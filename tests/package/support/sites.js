// The ways in which a project's pages reach a browser.

import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from '@playwright/test';

const VITE = 'node_modules/vite/bin/vite.js';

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

/** Each puts the project's page on the test's host, and resolves with its address. */
export const UNDER_VITE = {
  async build({ host, project }) {
    const warnings = project.shell(`node ${VITE} build --base /built/ --logLevel warn 2>&1`);
    expect(warnings).not.toContain('snake_bg.wasm');
    uploadFolder(host, project.path('dist'), '/built/');
    return '/built/';
  },

  async dev({ host, project, processes }) {
    await host.stop();
    const args = [VITE, '--host', '127.0.0.1', '--port', new URL(host.origin).port, '--strictPort'];
    await processes.startAndAwait(/ready in/, process.execPath, args, project.options);
    return '/';
  },
};
