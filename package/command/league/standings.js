// Ranks the bots by their games, and tells which leads luck could explain.

import { Causes } from '../arena/tally.js';
import { verdict } from '../page/games.js';

/** @import { PlayedGame } from '../page/games.js' */

/** @typedef {ReturnType<typeof standingsOf>[number]} Standing */

const POINTS = { wins: 1, draws: 0.5, losses: 0 };

/** One bot's games. */
class Scorecard {
  total = { wins: 0, draws: 0, losses: 0 };
  causes = new Causes();
  faults = 0;
  /** By opponent: its totals, and its points by seed and seat. */
  against;

  /**
   * @param {number} bot
   * @param {number} bots
   */
  constructor(bot, bots) {
    this.bot = bot;
    this.against = Array.from({ length: bots }, () => ({
      total: { wins: 0, draws: 0, losses: 0 },
      points: /** @type {Map<string, number>} */ (new Map()),
    }));
  }

  /**
   * @param {PlayedGame} game
   * @param {number} seat
   */
  add(game, seat) {
    const column = verdict(game, seat);
    const { total, points } = this.against[game.bots[1 - seat]];
    this.total[column] += 1;
    total[column] += 1;
    points.set(`${game.seed} ${seat}`, POINTS[column]);
    if (column === 'losses') this.causes.add(game.snakes[seat].outcome);
    if (game.snakes[seat].detail !== undefined) this.faults += 1;
  }

  /** Whether the bot has lost every game by a fault, which luck cannot explain. */
  get isBroken() {
    return this.faults > 0 && this.faults === this.total.losses && this.points === 0;
  }

  get points() {
    return this.total.wins * POINTS.wins + this.total.draws * POINTS.draws;
  }

  /** Unlike the points, this is fair when a league was stopped and some have played more. */
  get pointsAGame() {
    const games = this.total.wins + this.total.draws + this.total.losses;
    return games === 0 ? -1 : this.points / games;
  }
}

/**
 * The best first. Equals share a rank, and stand in the order in which they were given.
 * @param {string[]} names
 * @param {PlayedGame[]} games
 */
export function standingsOf(names, games) {
  const cards = names.map((_, bot) => new Scorecard(bot, names.length));
  for (const game of games) game.bots.forEach((bot, seat) => cards[bot].add(game, seat));
  cards.sort((one, other) => other.pointsAGame - one.pointsAGame);

  return cards.map((card, place) => ({
    bot: card.bot,
    name: names[card.bot],
    rank: 1 + cards.findIndex(({ pointsAGame }) => pointsAGame === card.pointsAGame),
    points: card.points,
    ...card.total,
    causes: card.causes.commonestFirst(),
    isCloseToNext: place + 1 < cards.length && areTooClose(card, cards[place + 1]),
    mayBeFirst: areTooClose(cards[0], card),
    // In the order of the standings.
    against: cards.map((opponent) => ({
      ...card.against[opponent.bot].total,
      isTooClose: card.isBroken === opponent.isBroken && couldBeLuck(meetingLeads(card, opponent)),
    })),
  }));
}

/**
 * Compares two bots where they had the same task: an opponent, a seed and a seat.
 * @param {Scorecard} one
 * @param {Scorecard} other
 */
function areTooClose(one, other) {
  const leads = one.against.flatMap(({ points }, opponent) => [...points].map(([game, own]) =>
    own - (other.against[opponent].points.get(game) ?? own)));
  return one.isBroken === other.isBroken && couldBeLuck([...leads, ...meetingLeads(one, other)]);
}

/**
 * What `one` gained on `other` in the games between them.
 * @param {Scorecard} one
 * @param {Scorecard} other
 */
function meetingLeads(one, other) {
  const won = Array(one.against[other.bot].total.wins).fill(1);
  const lost = Array(other.against[one.bot].total.wins).fill(-1);
  return [...won, ...lost];
}

/**
 * A sign test: with equal bots each lead is as likely to have gone the other way, and 19 times in
 * 20 their sum is then within two standard deviations of nothing.
 * @param {number[]} leads
 */
function couldBeLuck(leads) {
  const sum = leads.reduce((total, lead) => total + lead, 0);
  const variance = leads.reduce((total, lead) => total + lead ** 2, 0);
  return Math.abs(sum) <= 2 * Math.sqrt(variance);
}
