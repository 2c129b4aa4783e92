// The end-to-end fixtures, and a `project` that has installed the package from its tarball.

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from its first parameter. */

import { test as base } from '../../e2e/support/fixtures.js';
import { Project } from './project.js';

export { expect } from '@playwright/test';

export const test = base.extend({
  project: [async ({}, use) => {
    const project = Project.withTarball();
    await use(project);
    project.remove();
  }, { scope: 'worker', timeout: 300_000 }],
});
