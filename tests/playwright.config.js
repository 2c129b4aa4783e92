import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './e2e/support/programs.js';

// The headless shell's crash handler would take a WebAssembly trap for a crash of the page.
const args = [...CHROMIUM_FLAGS, '--disable-in-process-stack-traces'];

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
