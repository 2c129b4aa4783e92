#!/usr/bin/env node
// The `console-snake` command.

import { serve } from './serve.js';
import { USAGE, UsageError } from './usage.js';

const words = process.argv.slice(2);
try {
  if (words.includes('--help') || words.includes('-h')) console.log(USAGE);
  else if (words[0] === 'arena') await (await import('./arena/main.js')).arena(words.slice(1));
  else if (words[0] === 'league') await (await import('./league/main.js')).league(words.slice(1));
  else await serve(words);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`error: ${error.message}\nSee console-snake --help.`);
  process.exitCode = 2;
}
