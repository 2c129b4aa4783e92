// How long a first visit takes on a slow mobile link, against an empty page on the same link.

import { execFileSync } from 'node:child_process';
import { Host, readDist } from '../e2e/support/host.js';
import { median } from './lab.js';

const ROUNDS = 9;

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page. The game sets `window.snake` once it has painted and is taking keys. */
function noteTimes() {
  const timeOf = (listen) => new Promise((resolve) => listen(() => resolve(performance.now())));
  window.times = {
    loaded: timeOf((note) => addEventListener('load', note)),
    // A task that a frame sets runs once that frame is painted.
    home: timeOf((note) => new MutationObserver((_, observer) => {
      if (!document.querySelector('main .home')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(note));
    }).observe(document, { childList: true, subtree: true })),
    playable: timeOf((set) => Object.defineProperty(window, 'snake', { set })),
  };
}

export async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCacheDisabled', { cacheDisabled: true });
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
}

/** The milliseconds from asking for `url` until each of `moments`, with an empty cache. */
async function timesUntil(moments, url, { browser }) {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  await page.addInitScript(noteTimes);
  await slowDown(page);
  await page.goto(url);
  const times = await page
    .evaluate((moments) => Promise.all(moments.map((moment) => window.times[moment])), moments);
  await page.close();
  return times;
}

export function loading(lab) {
  return againstEmptyPage('', lab, {
    home: 'the game, until a newcomer\'s home is on screen',
    playable: 'the game, until playable',
  });
}

export async function* mini(lab) {
  const gzipped = execFileSync('gzip', ['-9'], { input: readDist().get('mini.html') });
  yield ['mini.html, gzip -9', `${gzipped.length} bytes`];
  yield* againstEmptyPage('mini.html', lab, { playable: 'the small game, until playable' });
}

/** `names` has a figure's name for each moment that is timed. */
async function* againstEmptyPage(address, lab, names) {
  // A host of its own, since the lab's sends headers that would start a new process for each page.
  const host = await Host.servingDist();
  host.upload([['empty.html', '<!doctype html><title>Empty</title>']]);
  host.compress();
  const [empty, game] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      empty.push(...await timesUntil(['loaded'], `${host.url}empty.html`, lab));
      game.push(await timesUntil(Object.keys(names), host.url + address, lab));
    }
  } finally {
    await host.stop();
  }
  yield ['an empty page on slow 4G', `${median(empty).toFixed(0)} ms`];
  for (const [nth, name] of Object.values(names).entries()) {
    const times = game.map((moments) => moments[nth]);
    yield [name, `${median(times).toFixed(0)} ms`];
    const ratios = times.map((time, round) => time / empty[round]);
    yield ['  over the empty page', median(ratios).toFixed(2)];
  }
}
