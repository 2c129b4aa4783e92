// What grows over a thousand games.

import { exposeCore, meter } from './lab.js';

/** Runs in the page. Each game goes after the food until it dies or has taken 200 steps. */
function playGames([first, last]) {
  const editions = ['classic', 'star', 'record', 'block', 'plain'];
  for (let game = first; game < last; game++) {
    snake.start(`seed=${game}&edition=${editions[game % editions.length]}`);
    for (let step = 0; step < 200 && snake.interval_ms() > 0; step++) {
      const { body: [[x, y]], foods: [[foodX, foodY]] } = snake.state();
      if (x !== foodX) snake.key(x < foodX ? 'ArrowRight' : 'ArrowLeft');
      else snake.key(y < foodY ? 'ArrowDown' : 'ArrowUp');
      snake.tick();
    }
    snake.key('Escape');
  }
  return window.core.memory.buffer.byteLength;
}

export async function* memory(lab) {
  const page = await lab.game(exposeCore);
  const read = await meter(page);
  for (const games of [[0, 100], [100, 500], [500, 1000]]) {
    const wasm = await page.evaluate(playGames, games);
    const { JSHeapUsedSize, JSEventListeners } = await read({ afterCollecting: true });
    const [wasmKib, heapKib] = [wasm, JSHeapUsedSize].map((bytes) => Math.round(bytes / 1024));
    yield [
      `after ${games[1]} games`,
      `wasm ${wasmKib} KiB, JS heap ${heapKib} KiB, ${JSEventListeners} listeners`,
    ];
  }
}
