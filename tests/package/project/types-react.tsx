// Never run: tsc checks it against the installed package.

import type { SnakeGameElement } from 'console-snake/element';
import { useRef } from 'react';

export function Game() {
  const game = useRef<SnakeGameElement>(null);
  return <snake-game ref={game} id="a" bare onsnake-end={({ detail }) => detail.replay} />;
}

// @ts-expect-error Options are a query.
export const wrong = <snake-game options={1} />;
