// Translates our games for Battlesnake's API, version 1: https://docs.battlesnake.com/api

/** @import { Cell, State } from 'console-snake' */
/** @import { Game, Seat } from './bot.js' */

const FULL_HEALTH = 100;

export const USUAL_LOOK = { color: '#888888', head: 'default', tail: 'default' };

/**
 * Names a feature of the game that the API cannot describe, if there is one.
 * @param {State} state
 */
export function unsupportedFeature({ goal, obstacles, portals, keys, gates, pace }) {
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
export function requestBody({ id, state, seats, winners }, seat, { timeoutMs, look }) {
  /** @param {Cell} cell */
  const point = ([x, y]) => ({ x, y: state.height - 1 - y });
  const snakes = seats.map((other, each) => {
    const { name, lastMeal, answer } = other;
    const body = bodyOf(other, state).map(point);
    return {
      id: `seat-${each}`,
      name,
      latency: String(Math.min(Math.round(answer.ms ?? 0), timeoutMs)),
      // Nobody starves here, but many a server eats only when it is hungry.
      health: Math.max(1, FULL_HEALTH - (state.steps - lastMeal)),
      body,
      head: body[0],
      length: body.length,
      shout: answer.shout ?? '',
      squad: '',
      customizations: each === seat ? look : answer.look ?? USUAL_LOOK,
    };
  });
  /** @param {number} each */
  const isOnBoard = (each) => winners?.includes(each) ?? state.snakes[each].outcome === null;
  return {
    game: { id, ruleset: ruleset(state), map: 'standard', timeout: timeoutMs, source: 'custom' },
    turn: state.steps,
    board: {
      height: state.height,
      width: state.width,
      snakes: snakes.filter((_, each) => isOnBoard(each)),
      food: state.foods.map(point),
      hazards: [],
    },
    you: snakes[seat],
  };
}

/**
 * In Battlesnake, a snake that has just eaten has its last two parts on one cell, so that its tail
 * stays for a turn.
 * @param {Seat} seat
 * @param {State} state
 */
function bodyOf({ body, lastMeal }, { steps, snakes }) {
  if (lastMeal === 0 || lastMeal < steps) return body;
  // A lone snake has grown already here. Its last cell is dropped, since the tail leaves that cell
  // at the next step.
  const cells = snakes.length === 1 ? body.slice(0, -1) : body;
  return [...cells, cells[cells.length - 1]];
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
