// A seeded run of keys, clicks, drags and resizes. The fixtures fail it on any error in the page.

import { expect, test } from './support/fixtures.js';
import { isAsIfPaintedAfresh, openGame, press, untilCanvasFits, wait } from './support/game.js';

const KEYS = `ArrowUp ArrowRight ArrowDown ArrowLeft Enter Enter Space Escape Backspace End
  w a s d y n r t z o f m + - F3`.split(/\s+/);
const WINDOWS = [[1280, 720], [360, 640], [844, 390], [700, 700], [200, 150]];
const MOVES = 150;

/** Whole numbers below a limit, the same for each seed. */
function dice(seed) {
  return (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
}

for (const seed of [1, 2]) {
  test(`clumsy hands ${seed} raise no error, and leave nothing on the canvas`, async ({ page }) => {
    const roll = dice(seed);
    const pick = (list) => list[roll(list.length)];
    const anywhere = () => [roll(page.viewportSize().width), roll(page.viewportSize().height)];
    const moves = [
      ...Array(5).fill(() => press(page, pick(KEYS))),
      ...Array(5).fill(async function clickButton() {
        const box = await page.evaluate((nth) => {
          const buttons = document.querySelectorAll('button');
          return buttons[nth % buttons.length]?.getBoundingClientRect().toJSON();
        }, roll(1000));
        if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      }),
      ...Array(3).fill(() => wait(page, roll(2000))),
      async function drag() {
        await page.mouse.move(...anywhere());
        await page.mouse.down();
        await page.mouse.move(...anywhere());
        await page.mouse.up();
      },
      async function resize() {
        const [width, height] = pick(WINDOWS);
        await page.setViewportSize({ width, height });
      },
    ];
    page.on('filechooser', () => {});
    await page.addInitScript(() => {
      let count = 0;
      crypto.getRandomValues = (bytes) => bytes.fill(count++);
      // A window in full screen could not be resized.
      Element.prototype.requestFullscreen = async () => {};
    });
    await openGame(page, './');
    for (let move = 0; move < MOVES; move++) {
      await pick(moves)();
      if (move % 5 > 0) continue;
      await untilCanvasFits(page);
      expect(await isAsIfPaintedAfresh(page), `after move ${move}`).toBe(true);
    }
  });
}
