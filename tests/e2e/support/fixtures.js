// Every spec takes `test` and `expect` from here.
// `page.goto('./?seed=1')` opens the built site, on a host of the test's own.

/* eslint no-empty-pattern: off -- Playwright reads a fixture's needs from its first parameter. */

import { test as base, expect } from '@playwright/test';
import { Host } from './host.js';
import { Processes } from './processes.js';

export { expect };

export const test = base.extend({
  host: async ({}, use) => {
    const host = await Host.servingDist();
    await use(host);
    await host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  processes: async ({}, use) => {
    const processes = new Processes();
    await use(processes);
    await processes.stopAll();
  },

  /** Patterns for the errors that a test provokes on purpose: `expectedErrors.push(/404/)`. */
  expectedErrors: ({}, use) => use([]),

  /** Fails the test on any other error in any page, and on a request to another host. */
  context: async ({ context, host, expectedErrors }, use) => {
    const problems = [];
    context.on('weberror', (event) => problems.push(`uncaught: ${event.error().message}`));
    context.on('console', (message) => {
      if (message.type() === 'error') problems.push(`console: ${message.text()}`);
    });
    context.on('request', (request) => {
      const { protocol, origin, href } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== host.origin) problems.push(`request: ${href}`);
    });
    await use(context);
    const isExpected = (problem) => expectedErrors.some((pattern) => pattern.test(problem));
    expect(problems.filter((problem) => !isExpected(problem))).toEqual([]);
  },
});
