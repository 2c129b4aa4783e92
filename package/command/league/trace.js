// What one bot did in one game, beyond its moves. It stays out of the results.

/** Only the end of a bot's log of a game is kept, since a crash comes last. */
const LONGEST_LOG = 20_000;

/**
 * @typedef {object} Trace
 * @property {number} answers How often it was asked.
 * @property {number} totalMs
 * @property {{ step: number, ms: number }} slowest
 * @property {string} logged Its standard error, under the numbers of the steps.
 * @property {string} loggedAtFault
 * @property {object} [lastSent]
 */

/** @returns {Trace} */
export function newTrace() {
  return { answers: 0, totalMs: 0, slowest: { step: 0, ms: 0 }, logged: '', loggedAtFault: '' };
}

/**
 * @param {Trace} trace
 * @param {number} step
 * @param {import('../bots/bot.js').Answer} answer
 */
export function addAnswer(trace, step, { ms, sent, logged = '', fault }) {
  if (ms !== undefined) {
    trace.answers += 1;
    trace.totalMs += ms;
    trace.lastSent = sent;
    if (ms > trace.slowest.ms) trace.slowest = { step, ms };
  }
  if (fault) trace.loggedAtFault = logged;
  if (logged) {
    trace.logged = `${trace.logged}[step ${step}]\n${logged.trimEnd()}\n`.slice(-LONGEST_LOG);
  }
}
