// The command line: its help, and its mistakes.

export const USAGE = `\
Usage: console-snake [--port N] [--no-open]
       console-snake arena BOTS [--autopilot] [--log FILE] [--out FOLDER] [SETTINGS]
       console-snake league [FOLDER] [BOTS] --out FOLDER [--logs FOLDER] [--jobs N] [SETTINGS]

Alone, it serves the game on 127.0.0.1 and opens a browser.
  --port N          The port; 0 takes any that is free. By default 8080, if that is free.
  --no-open         Only prints the address.

With arena, one to four bots play on one field.
  --autopilot       Adds the autopilot's results on the same seeds to the table.
  --log FILE        Writes what each bot was sent, answered and logged, a line a step.
  --out FOLDER      Writes index.html, on which to watch every game step by step.

With league, each pair of 2 to 64 bots plays every seed from both seats.
  FOLDER            Enters each Python, JavaScript or executable file in it, and each subfolder
                    that has such a file named bot.
  --out FOLDER      Writes index.html: the standings, who beat whom, and every game.
  --logs FOLDER     Writes a file for each bot, with its standard error and its answer times.
  --jobs N          How many games are played at once. By default, and at most, one a core.

BOTS, each as often as needed:
  --bot COMMAND     A program. It reads a line of JSON for each step, and writes a line: up,
                    right, down or left.
  --url ADDRESS     A Battlesnake server, such as http://127.0.0.1:8000.
  --name NAME       Names the bots, in the order of --bot and --url.

SETTINGS:
  --games N         How many seeds are played. By default 10.
  --seed N          The first of them. By default 1.
  --options QUERY   The rules, such as "width=11&height=11&walls=wrap".
  --timeout MS      The time for a move. By default 1000.
  --json            Prints JSON in place of the table.`;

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
