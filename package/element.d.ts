/// <reference lib="dom" />

import type * as snake from './build/snake.js';
import type { State } from './build/snake.js';

/** The functions of `window.snake`. */
type Functions = Pick<
  typeof snake,
  'tick' | 'key' | 'interval_ms' | 'start' | 'state' | 'screen_text' | 'replay' | 'verify'
>;

/** `<snake-game>`. Its functions can be called once `ready` has resolved. */
export interface SnakeGameElement extends HTMLElement, Functions {
  readonly ready: Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }

  interface GlobalEventHandlersEventMap {
    'snake-start': CustomEvent<State>;
    'snake-score': CustomEvent<State>;
    'snake-end': CustomEvent<State & { replay: string }>;
  }
}
