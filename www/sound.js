// Beeps and buzzes, like a PC speaker's.

/** Each cue's notes in hertz. @type {Record<string, number[]>} */
const TUNES = { food: [880], death: [220, 165, 110], record: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.07;
const VOLUME = 0.04;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a key or a tap, and Safari only from within one. */
export function unlockSoundOnInput() {
  for (const name of ['keydown', 'pointerup']) addEventListener(name, unlock);
}

function unlock() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

/** @param {string} cue */
export function beep(cue) {
  // A gamepad's button is neither a key nor a tap.
  unlock();
  if (audio?.state !== 'running') return;
  const start = audio.currentTime;
  const oscillator = new OscillatorNode(audio, { type: 'square' });
  TUNES[cue].forEach((hertz, at) => {
    oscillator.frequency.setValueAtTime(hertz, start + at * NOTE_SECONDS);
  });
  oscillator.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  oscillator.start();
  oscillator.stop(start + TUNES[cue].length * NOTE_SECONDS);
}

/** @param {string} cue */
export function vibrate(cue) {
  if (audio) navigator.vibrate?.(cue === 'food' ? 12 : 120);
}
