/// <reference lib="dom" />

import type * as snake from './build/snake.js';
import type { State } from './build/snake.js';

/** The functions of `window.snake`. */
type Functions = Pick<
  typeof snake,
  'tick' | 'key' | 'interval_ms' | 'start' | 'state' | 'screen_text' | 'replay' | 'verify'
>;

/** Each is an attribute and a property. */
export interface SnakeGameSettings {
  /** The game's options, as a query: `edition=star&theme=light`. */
  options: string;
  /** Keeps its records and settings apart, under this name. */
  storage: string;
  /** Opens on the field, with no menu. */
  bare: boolean;
  /** The page that its shared links lead to, if that is not the page it stands in. */
  address: string;
}

/** `<snake-game>`. Its functions can be called once `ready` has resolved. */
export interface SnakeGameElement extends HTMLElement, SnakeGameSettings, Functions {
  readonly ready: Promise<void>;
}

interface Events {
  'snake-start': CustomEvent<State>;
  'snake-score': CustomEvent<State>;
  'snake-end': CustomEvent<State & { replay: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }

  interface GlobalEventHandlersEventMap extends Events {}
}

// This block imports nothing, so that it also compiles in a project without React's types.
// @ts-ignore A project may have React without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'snake-game': Omit<IntrinsicElements['div' & keyof IntrinsicElements], 'ref'>
        & Partial<SnakeGameSettings> & Listeners & { ref?: GameRef };
    }
  }
}

type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };
type GameRef = { current: SnakeGameElement | null } | ((game: SnakeGameElement | null) => void);

// Without this, a declaration file exports all that it declares.
export {};
