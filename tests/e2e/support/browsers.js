// The browsers that Playwright cannot drive: stock Firefox, WebKit, and a Chromium with a window.

import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import connectDevTools from 'chrome-remote-interface';
import { Builder } from 'selenium-webdriver';
import { freePort } from './processes.js';
import { CAPABILITIES, CHROMIUM_FLAGS, findChromium, findProgram } from './programs.js';

const DEVTOOLS_ADDRESS = /ws:\/\/127\.0\.0\.1:(\d+)\//;

export function startFirefox(processes) {
  const binary = findProgram('FIREFOX', 'firefox-esr', 'firefox');
  const options = { ...CAPABILITIES['moz:firefoxOptions'], binary, args: ['-headless'] };
  const capabilities = { 'browserName': 'firefox', 'moz:firefoxOptions': options };
  return startWebDriver(processes, findProgram('GECKODRIVER', 'geckodriver'), capabilities);
}

export async function startWebKit(processes) {
  const driver = findProgram('WEBKITDRIVER', 'WebKitWebDriver');
  const env = await startDisplay(processes);
  return startWebDriver(processes, driver, { browserName: 'MiniBrowser' }, env);
}

/** Resolves with a DevTools connection to the first tab. */
export async function startWindowedChromium(processes, profile) {
  mkdirSync(profile, { recursive: true });
  const flags = [...CHROMIUM_FLAGS, '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  // Chromium will not start its sandbox as root, which is who runs tests in a container.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const env = await startDisplay(processes);
  const [, port] = await processes
    .startAndAwait(DEVTOOLS_ADDRESS, findChromium(), [...flags, 'about:blank'], { env });

  const address = { host: '127.0.0.1', port };
  const findTab = async () => (await connectDevTools.List(address)).find((t) => t.type === 'page');
  await expect.poll(findTab).toBeDefined();
  return connectDevTools({ ...address, target: await findTab() });
}

/** Starts a virtual screen, and resolves with the environment that puts a window on it. */
async function startDisplay(processes) {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1366x768x24'];
  const [, number] = await processes.startAndAwait(/^(\d+)\n/m, findProgram('XVFB', 'Xvfb'), flags);
  return { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: undefined };
}

async function startWebDriver(processes, driver, capabilities, env) {
  const port = await freePort();
  processes.start(driver, ['--host=127.0.0.1', `--port=${port}`], { env });
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass();
  const builder = new Builder().disableEnvironmentOverrides();
  return builder.usingServer(address).withCapabilities(capabilities).build();
}
