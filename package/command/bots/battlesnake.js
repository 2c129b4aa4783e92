// Our games in the words of Battlesnake's API, version 1: https://docs.battlesnake.com/api

/** @import { Cell, State } from 'console-snake' */
/** @import { Game } from './bot.js' */

export const USUAL_LOOK = { color: '#888888', head: 'default', tail: 'default' };

/**
 * What a game has that the API has no word for, if anything.
 * @param {State} state
 */
export function inexpressible({ goal, obstacles, portals, keys, gates, pace }) {
  if (goal !== null || [portals, keys, gates].some(({ length }) => length > 0)) return 'a level';
  if (obstacles.length > 0) return 'walls inside the field, as in a maze or a level';
  if (pace === 'arcade' || pace === 'steady') return `the treats of pace=${pace}`;
  return undefined;
}

/**
 * The body of a request to /start, /move or /end.
 * @param {Game} game
 * @param {number} seat
 * @param {{ timeoutMs: number, look: typeof USUAL_LOOK }} server
 */
export function requestBody({ id, state, seats }, seat, { timeoutMs, look }) {
  /** @param {Cell} cell */
  const point = ([x, y]) => ({ x, y: state.height - 1 - y });
  const snakes = seats.map(({ name, body, answer }, each) => ({
    id: `seat-${each}`,
    name,
    latency: String(Math.min(Math.round(answer.ms ?? 0), timeoutMs)),
    health: 100,
    body: body.map(point),
    head: point(body[0]),
    length: body.length,
    shout: answer.shout ?? '',
    squad: '',
    customizations: each === seat ? look : answer.look ?? USUAL_LOOK,
  }));
  return {
    game: { id, ruleset: ruleset(state), map: 'standard', timeout: timeoutMs, source: 'custom' },
    turn: state.steps,
    board: {
      height: state.height,
      width: state.width,
      snakes: snakes.filter((_, each) => [null, 'won'].includes(state.snakes[each].outcome)),
      food: state.foods.map(point),
      hazards: [],
    },
    you: snakes[seat],
  };
}

/**
 * The API always has every setting, also those of other rulesets.
 * @param {State} state
 */
function ruleset({ walls, snakes, foods }) {
  const walledName = snakes.length > 1 ? 'standard' : 'solo';
  return {
    name: walls === 'wrap' ? 'wrapped' : walledName,
    version: 'cli',
    settings: {
      foodSpawnChance: 0,
      minimumFood: foods.length,
      hazardDamagePerTurn: 0,
      hazardMap: '',
      hazardMapAuthor: '',
      royale: { shrinkEveryNTurns: 0 },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    },
  };
}
