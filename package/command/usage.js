// The command line: its help, and its mistakes.

export const USAGE = `\
Usage: console-snake [--port N] [--no-open]
       console-snake arena [--games N] [--options QUERY] [--timeout MS] [--json] --bot COMMAND ...

Alone, it serves the game on 127.0.0.1 and opens a browser.
  --port N          The port; 0 takes any that is free. By default 8080, if that is free.
  --no-open         Only prints the address.

With arena, it has programs play.
  --bot COMMAND     The program for one seat. It reads a line of JSON for each step, and writes
                    a line: up, right, down or left. Give one to four.
  --games N         Plays seeds 1 to N. By default 10.
  --options QUERY   The rules, such as "width=12&height=12&rivals=1&skill=hard".
  --timeout MS      The time for a move. By default 1000.
  --json            Prints a line of JSON for each game, in place of the table.`;

/** Something that the user can put right. It is shown with no stack trace. */
export class UsageError extends Error {}

/**
 * Runs `read`, which fails only if what the user typed is wrong.
 * @template T
 * @param {() => T} read
 */
export function readingInput(read) {
  try {
    return read();
  } catch (cause) {
    throw new UsageError(/** @type {Error} */ (cause).message, { cause });
  }
}

/**
 * @param {string} flag
 * @param {string} text
 * @param {{ least: number, most: number }} range
 */
export function wholeNumber(flag, text, { least, most }) {
  const number = Number(text);
  if (/^\d+$/.test(text.trim()) && number >= least && number <= most) return number;
  throw new UsageError(`${flag} takes a number from ${least} to ${most}, not "${text}"`);
}
