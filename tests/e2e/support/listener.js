// A player who knows of a level only what the live region has said.

const STEPS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

/** The cell that words such as "Up 2, Right 5" lead to. Cells are strings, to serve as keys. */
function follow(cell, words) {
  let [x, y] = cell.split(',').map(Number);
  for (const [, direction, count] of words.matchAll(/(Up|Right|Down|Left) (\d+)/g)) {
    x += STEPS[direction][0] * count;
    y += STEPS[direction][1] * count;
  }
  return `${x},${y}`;
}

export class Listener {
  /** Until it hears otherwise, it takes every cell to be free. */
  walls = new Set();
  twins = new Map();
  crossings = 0;
  keysTaken = 0;

  /** `description` is what the key that reads out the field has said. */
  constructor(description) {
    [, this.width, this.height] = description.match(/of (\d+), row \d+ of (\d+)/).map(Number);
    const head = description.match(/Column (\d+) of \d+, row (\d+)/).slice(1).join();
    const places = (label) => [...description.matchAll(new RegExp(`${label}: ([^.]+)`, 'g'))]
      .map(([, words]) => follow(head, words));
    const [one, other] = places('Portal 1');
    if (one) this.twins.set(one, other).set(other, one);
    [this.key] = places('Key A');
    this.trail = [head];
    this.length = 3;
  }

  /** Takes in what was said after the last key, and returns the next direction. */
  steer(speech) {
    if (speech.includes('You have the key')) {
      this.keysTaken++;
      this.key = undefined;
      this.walls.clear();
    }
    this.length = 3 + Number(speech.match(/Goal: (\d+)/)?.[1] ?? this.length - 3);
    const [head] = this.trail;
    const free = speech.match(/Free: ([^.]+)/)[1];
    for (const direction of Object.keys(STEPS)) {
      const count = Number(free.match(new RegExp(`${direction} (\\d+)`))?.[1] ?? 0);
      const end = follow(head, `${direction} ${count + 1}`);
      if (!this.trail.includes(end) && !this.twins.has(end)) this.walls.add(end);
    }
    const goal = this.key ?? follow(head, speech.match(/Food: ([^.]+)/)[1]);
    const cost = (direction) => {
      const distances = this.distancesFrom(this.next(head, direction));
      const isTrap = distances.size < 2 * this.length;
      return isTrap ? 10_000 - distances.size : distances.get(goal) ?? 1000;
    };
    const [best] = free.match(/Up|Right|Down|Left/g).sort((one, other) => cost(one) - cost(other));
    this.crossings += this.twins.has(follow(head, `${best} 1`));
    this.trail = [this.next(head, best), ...this.trail].slice(0, this.length + 1);
    return best;
  }

  next(cell, direction) {
    const next = follow(cell, `${direction} 1`);
    return this.twins.has(next) ? follow(this.twins.get(next), `${direction} 1`) : next;
  }

  distancesFrom(start) {
    const distances = new Map([[start, 0]]);
    const blocked = new Set([...this.walls, ...this.trail]);
    for (const [cell, distance] of distances) {
      for (const direction of Object.keys(STEPS)) {
        const next = this.next(cell, direction);
        const [x, y] = next.split(',').map(Number);
        const isInside = x >= 1 && y >= 1 && x <= this.width && y <= this.height;
        const isOpen = isInside && !blocked.has(next);
        if (isOpen && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
    return distances;
  }
}
