// Never run: tsc checks it against the installed package.

import { Simulation, level_code, verify, type Cell, type State } from 'console-snake';
import 'console-snake/element';

const simulation = new Simulation(`level=${level_code('…')}`);
export const goesOn: boolean[] = [
  simulation.step(),
  simulation.step(null),
  simulation.step('up'),
  simulation.clone().step(['left', null]),
];
export const head: Cell = simulation.state().snakes[0].body[0];
export const last: State = verify(simulation.replay());
simulation.free();

const game = document.querySelector('snake-game')!;
game.options = 'edition=star';
game.bare = true;
await game.ready;
game.start('seed=1');
export const score: number = game.state().score;
game.addEventListener('snake-end', ({ detail }) => verify(detail.replay));

// A type that had decayed to `any` would pass all of the above.

// @ts-expect-error A move is one of four words.
simulation.step('north');
// @ts-expect-error A state has only the fields that it declares.
game.state().scor;
// @ts-expect-error Each property has its own type.
game.bare = 'yes';
// @ts-expect-error Only a game that has ended comes with its replay.
game.addEventListener('snake-score', ({ detail }) => detail.replay);
