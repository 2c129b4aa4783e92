// Fingers on a touch screen, which the browser takes for real ones.

/** A finger moves in steps of so many pixels. */
const STRIDE = 10;

export async function touchScreen(page) {
  const devTools = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints = [...fingers.values()]) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const stride = (distance) => Math.max(-STRIDE, Math.min(STRIDE, distance));
  let count = 0;

  /** Puts another finger down. */
  return async ({ x, y }) => {
    const finger = { id: count++, x, y };
    fingers.set(finger.id, finger);
    await send('touchStart');
    return {
      async slide(across, down) {
        while (across || down) {
          finger.x += stride(across);
          finger.y += stride(down);
          [across, down] = [across - stride(across), down - stride(down)];
          await send('touchMove');
        }
      },
      async lift() {
        fingers.delete(finger.id);
        await send('touchEnd', [finger]);
      },
    };
  };
}

/** One stroke of one finger. */
export async function swipe(page, from, across, down) {
  const finger = await (await touchScreen(page))(from);
  await finger.slide(across, down);
  await finger.lift();
}
