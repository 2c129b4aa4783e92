// Beeps and buzzes, like a PC speaker's.

/** @typedef {import('./pkg/snake.js').PageCue} Cue */

/** Each cue's notes in hertz. @type {Record<Cue, number[]>} */
const TUNES = {
  food: [880],
  treat: [988, 1319],
  countdown: [440],
  death: [220, 165, 110],
  record: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.07;
const VOLUME = 0.04;
/** After this much silence the audio is suspended, since it keeps the processor awake. */
const IDLE_SECONDS = 5;

/**
 * @param {import('./mount.js').Wiring} wiring
 * @param {() => boolean} isWanted
 */
export function createSound({ root, signal }, isWanted) {
  /** @type {AudioContext | undefined} */
  let audio;
  /**
   * The latest tune's oscillator runs on silently, and suspends the audio when it ends. A new tune
   * calls this to cancel that.
   */
  let cancelIdleTimer = () => {};

  /** @param {number[]} notes */
  function play(notes) {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const context = (audio ??= new AudioContext());
    context.resume().catch(() => {});
    const start = context.currentTime;
    const oscillator = new OscillatorNode(context, { type: 'square' });
    const volume = new GainNode(context, { gain: notes.length && VOLUME });
    const timeOf = (/** @type {number} */ note) => start + note * NOTE_SECONDS;
    notes.forEach((hertz, note) => oscillator.frequency.setValueAtTime(hertz, timeOf(note)));
    volume.gain.setValueAtTime(0, timeOf(notes.length));
    oscillator.connect(volume).connect(context.destination);
    oscillator.onended = () => context.suspend().catch(() => {});
    oscillator.start();
    oscillator.stop(start + IDLE_SECONDS);
    cancelIdleTimer();
    cancelIdleTimer = () => {
      oscillator.onended = null;
      oscillator.stop(timeOf(notes.length));
    };
  }

  function close() {
    audio?.close();
    audio = undefined;
    cancelIdleTimer = () => {};
  }

  // Safari starts audio only within a key press or a tap, so the first one plays a silent tune.
  const unlock = () => audio || (isWanted() && play([]));
  for (const name of ['keydown', 'pointerup']) root.addEventListener(name, unlock, { signal });
  signal.addEventListener('abort', close);

  return { beep: (/** @type {{cue: Cue}} */ { cue }) => play(TUNES[cue]), close };
}

/** @param {{cue: Cue}} effect */
export function vibrate({ cue }) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(cue === 'food' || cue === 'treat' ? 12 : 120);
}
