// The small game's tests stand apart, since they need no build of the full game.

import config from '../playwright.config.js';

export default { ...config, outputDir: '../../target/e2e', projects: [{ testDir: '.' }] };
