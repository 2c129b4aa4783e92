// `<snake-game>`, as installed, in the bundlers and frameworks that sites are made with.

import { phaseOf, readyGames, stateOf, steer } from './support/article.js';
import { expect, test } from './support/fixtures.js';
import { BUNDLERS } from './support/sites.js';

// A bundler takes its time on a slow machine.
test.slow();

/** Plays the game in `app` into the wall, takes it out and puts it back, and plays again. */
async function expectToPlayTwice(app) {
  const game = app.locator('snake-game');
  for (const endings of ['wall', 'wall,wall']) {
    await readyGames(app.page());
    expect(await stateOf(game)).toMatchObject({ phase: 'ready', edition: 'star' });
    await expect(game.locator('canvas')).toHaveCount(1);
    await steer(game, 'ArrowUp');
    expect(await phaseOf(game)).not.toBe('ready');
    await game.evaluate((element) => {
      while (element.interval_ms() > 0) element.tick();
    });
    await expect(app.locator('output')).toHaveText(endings);
    await app.getByRole('button', { name: 'Toggle' }).click();
    await expect(game).toHaveCount(0);
    await app.getByRole('button', { name: 'Toggle' }).click();
    await expect(game).toHaveCount(1);
  }
}

for (const [bundler, publish] of Object.entries(BUNDLERS)) {
  test(`it plays in React and Vue, under ${bundler}`, async (
    { page, host, project, processes },
  ) => {
    await page.goto(await publish({ host, project, processes }));
    await expect(page.locator('snake-game')).toHaveCount(2);
    await expectToPlayTwice(page.locator('#react'));
    await expectToPlayTwice(page.locator('#vue'));
    if (bundler.startsWith('vite')) {
      expect(await page.evaluate(() => window.widths)).toEqual({ page: 10, worker: 11 });
    }
  });
}

test('React and Vue render it on a server', ({ project }) => {
  const { stdout, stderr } = project.node('server.js');
  expect(stderr).toBe('');
  expect(stdout.match(/<snake-game options="edition=star" storage="\w+" bare/g)).toHaveLength(2);
});
