// A student's folder outside the checkout, with `cargo` and `wasm-bindgen` at hand.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { ROOT } from './lesson.js';

export const MINI = fileURLToPath(new URL('examples/mini', ROOT));

export class Desk {
  folder = fs.mkdtempSync(join(tmpdir(), 'mini snake '));

  constructor() {
    // Every desk shares one target folder, so that the dependencies are compiled once.
    const target = fileURLToPath(new URL('target/mini', ROOT));
    fs.symlinkSync(target, join(this.folder, 'target'), 'junction');
  }

  /** Writes `files`, a map from name to contents. */
  write(files) {
    for (const [name, contents] of files) {
      fs.mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      fs.writeFileSync(join(this.folder, name), contents);
    }
  }

  /** Runs a command that must succeed with no warning, and returns its output. */
  run(command) {
    const env = { ...process.env, PATH: process.env.RUST_TOOLS + delimiter + process.env.PATH };
    // These would lead back to the Cargo that started the tests, or away from the shared folder.
    for (const name of ['CARGO', 'CARGO_TARGET_DIR']) delete env[name];
    const options = { cwd: this.folder, env, shell: true, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(command, options);
    expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
    expect(stderr).not.toMatch(/^warning: .*generated \d+ warning/m);
    return stdout;
  }

  /** What a web server would serve from the folder. */
  site() {
    return readFolder(this.folder, ['target']);
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** The files in `folder` and below it, as a map from name to bytes. */
export function readFolder(folder, leftOut = []) {
  const names = fs.readdirSync(folder).filter((name) => !leftOut.includes(name));
  return new Map(names.flatMap((name) => {
    const path = join(folder, name);
    if (fs.statSync(path).isFile()) return [[name, fs.readFileSync(path)]];
    return [...readFolder(path)].map(([inner, bytes]) => [`${name}/${inner}`, bytes]);
  }));
}
