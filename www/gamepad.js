// Gamepads send no events, so they are polled, but only while one is connected.

import { page_key } from './pkg/snake.js';

/** How far the left stick must lean to count as a button of the direction pad. */
const LEAN = 0.55;
/** In the standard mapping. */
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** @param {import('./main.js').Act} act */
export function listenToGamepads(act) {
  /** @type {Set<number>} */
  let held = new Set();
  let frame = 0;

  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = new Set(pads.flatMap(pressedButtons));
    for (const button of pressed) {
      if (!held.has(button)) act(() => page_key(`Gamepad${button}`, '', false));
    }
    held = pressed;
    frame = pads.length && requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', () => frame || poll());
}

/** @param {Gamepad} pad */
function pressedButtons({ buttons, axes: [x, y] }) {
  const pressed = buttons.flatMap((button, at) => (button.pressed ? [at] : []));
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across > LEAN && across > down) pressed.push(x < 0 ? LEFT : RIGHT);
  else if (down > LEAN) pressed.push(y < 0 ? UP : DOWN);
  return pressed;
}
