// Steps that the tests of storage share.

/** Runs in the page. Steers the game that is playing to its next food, with no timer. */
export function eatFood(tick = snake.tick) {
  for (const { score } = snake.state(); snake.state().score === score; tick()) {
    const { body, foods: [food], width, height, phase } = snake.state();
    if (phase !== 'playing') throw new Error(`The game is ${phase}.`);
    const distance = ([, dx, dy]) => {
      const [x, y] = [body[0][0] + dx, body[0][1] + dy];
      const isFree = x >= 0 && y >= 0 && x < width && y < height
        && !body.some((cell) => cell[0] === x && cell[1] === y);
      return isFree ? Math.abs(x - food[0]) + Math.abs(y - food[1]) : width + height;
    };
    const moves = [['Up', 0, -1], ['Right', 1, 0], ['Down', 0, 1], ['Left', -1, 0]];
    snake.key(`Arrow${moves.toSorted((one, other) => distance(one) - distance(other))[0][0]}`);
  }
}

/** All that the game's database holds, once the writes that are under way have ended. */
export function storedValues(page) {
  return page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('snake').onsuccess = ({ target: { result: database } }) => {
      database.transaction('rows').objectStore('rows').getAll().onsuccess = ({ target }) =>
        resolve(target.result);
      database.close();
    };
  }));
}
