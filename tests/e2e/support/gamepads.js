// No browser can be given a real gamepad, so these are objects. Each step takes a page or a frame.

const BUTTONS = { A: 0, B: 1, RB: 5, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
export const FRAME_MS = 16;

const nextFrame = (frame) => (frame.page?.() ?? frame).clock.runFor(FRAME_MS);

/** Plugs one in, as `window.pads[index]`. */
export function connect(frame, { index = 1, mapping = 'standard' } = {}) {
  return frame.evaluate(({ index, mapping }) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads ??= [null, null, null, null];
    window.pads[index] = { index, mapping, buttons, axes: [0, 0] };
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event('gamepadconnected'));
  }, { index, mapping });
}

export function unplug(frame, index = 1) {
  return frame.evaluate((index) => {
    const gamepad = window.pads[index];
    window.pads[index] = null;
    dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
  }, index);
}

/** Presses and releases each of `names`, which are parted by spaces. */
export async function push(frame, names, index = 1) {
  for (const name of names.split(' ')) {
    for (const pressed of [true, false]) {
      await frame.evaluate(({ index, button, pressed }) => {
        window.pads[index].buttons[button] = { pressed };
      }, { index, button: BUTTONS[name], pressed });
      await nextFrame(frame);
    }
  }
}

export function lean(frame, axes, index = 1) {
  return frame.evaluate(({ index, axes }) => (window.pads[index].axes = axes), { index, axes });
}
