// Heads for the nearest food, and avoids only the next crash.

import { createInterface } from 'node:readline';

const MOVES = [
  { name: 'up', dx: 0, dy: -1 },
  { name: 'right', dx: 1, dy: 0 },
  { name: 'down', dx: 0, dy: 1 },
  { name: 'left', dx: -1, dy: 0 },
];

/** @param {import('console-snake').State & { you: number }} state */
function choose({ snakes, you, obstacles, foods, width, height }) {
  const [headX, headY] = snakes[you].body[0];
  const taken = [...obstacles, ...snakes.flatMap((snake) => snake.body)];

  /** @param {{ dx: number, dy: number }} move */
  function cost({ dx, dy }) {
    const [x, y] = [headX + dx, headY + dy];
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    if (!isInside || taken.some(([takenX, takenY]) => takenX === x && takenY === y)) return 9999;
    const distances = foods.map(([foodX, foodY]) => Math.abs(x - foodX) + Math.abs(y - foodY));
    return Math.min(999, ...distances);
  }

  return MOVES.reduce((best, move) => (cost(move) < cost(best) ? move : best)).name;
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(choose(JSON.parse(line)));
}
