import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './e2e/support/programs.js';

/** These count steps against the real clock, or rewrite www/pkg/, which other tests read. */
const ALONE = ['browsers.spec.js', 'play.spec.js'];

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../target/e2e',
  reporter: 'list',
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  projects: [
    { name: 'e2e', testIgnore: ALONE },
    { name: 'browsers', testMatch: ALONE, workers: 1 },
    // A bot must not miss its time because another test is compiling.
    { name: 'package', testDir: 'package', workers: 1 },
  ],
});
