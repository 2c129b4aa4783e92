import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './e2e/support/programs.js';

// V8 normally catches a read past the end of memory as a signal, which crashes the headless shell.
const args = [...CHROMIUM_FLAGS, '--js-flags=--wasm-enforce-bounds-checks'];

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../target/e2e',
  reporter: 'list',
  fullyParallel: true,
  workers: '100%',
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args },
  },
  projects: [
    { name: 'e2e', testIgnore: ['browsers.spec.js', 'pages.spec.js'] },
    { name: 'pages', testMatch: 'pages.spec.js' },
    { name: 'browsers', testMatch: 'browsers.spec.js' },
    { name: 'package', testDir: 'package' },
  ],
});
