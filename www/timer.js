// The one timer. Keys never restart it, so no way of pressing them stalls or hurries the snake.

/** A tick this late means that the machine slept, and the player is not ready for it. */
const OVERSLEPT_MS = 1000;
/**
 * After a longer pause the snake waits a whole step. After a shorter one, it waits only for what
 * was left of the interrupted step.
 */
const REST_MS = 500;

/**
 * @param {() => number} wanted The delay between ticks, or 0 for none.
 * @param {() => void} tick
 * @param {() => void} overslept
 */
export function createTimer(wanted, tick, overslept) {
  let id = 0;
  let delay = 0;
  let dueAt = 0;
  let stoppedAt = -Infinity;
  // This one uses `Date.now`, since `performance.now` may stand still while the machine sleeps.
  let awakeAt = 0;

  /** @param {number} milliseconds */
  function run(milliseconds) {
    clearInterval(id);
    delay = milliseconds;
    dueAt = performance.now() + delay;
    awakeAt = Date.now();
    id = setInterval(fire, delay);
  }

  function fire() {
    dueAt = performance.now() + delay;
    if (Date.now() - awakeAt > delay + OVERSLEPT_MS) overslept();
    else tick();
    awakeAt = Date.now();
    // A new speed begins here, between two steps.
    if (id && wanted() !== delay) run(wanted());
  }

  function stop() {
    clearInterval(id);
    id = 0;
    stoppedAt = performance.now();
  }

  return {
    /** Starts or stops, as the game now needs. */
    follow() {
      if (!wanted()) {
        if (id) stop();
      } else if (!id) {
        const hasRested = performance.now() - stoppedAt > REST_MS;
        run(hasRested ? wanted() : Math.max(1, dueAt - stoppedAt));
      }
    },
    /**
     * Call this after a script's call, so that the time which it took is not mistaken for sleep.
     */
    excuseDelay() {
      awakeAt = Date.now();
    },
    /** Stops, and forgets the step that was under way. */
    reset() {
      stop();
      stoppedAt = -Infinity;
    },
  };
}
