// Somebody else's project: a folder outside the checkout, in which the package is installed.

import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../../', import.meta.url));

const QUIETLY = '--no-audit --no-fund --loglevel=error';

const hasCargo = (folder) => ['cargo', 'cargo.exe'].some((name) => existsSync(join(folder, name)));
const PATH_WITHOUT_RUST = process.env.PATH.split(delimiter)
  .filter((folder) => !hasCargo(folder))
  .join(delimiter);

export class Project {
  /** Its name has a space and hanzi, as many a home folder has. */
  folder = mkdtempSync(join(tmpdir(), 'my 网站 '));
  env = { ...process.env, PATH: PATH_WITHOUT_RUST };

  /** A copy of ../project with its bundler, and a tarball of the package as last built. */
  static withTarball() {
    const project = new Project();
    cpSync(new URL('../project', import.meta.url), project.folder, { recursive: true });
    project.shell(`npm ci --prefer-offline ${QUIETLY}`);
    execSync(`npm pack --ignore-scripts --loglevel=error --pack-destination "${project.folder}"`, {
      cwd: CHECKOUT,
    });
    const tarball = readdirSync(project.folder).find((name) => name.endsWith('.tgz'));
    project.install(`./${tarball}`);
    return project;
  }

  /** The installed command's script, for a test that must signal or time the command itself. */
  get command() {
    return this.path('node_modules/console-snake/package/command/main.js');
  }

  get options() {
    return { cwd: this.folder, env: this.env, encoding: 'utf8' };
  }

  path(file) {
    return join(this.folder, file);
  }

  install(source, env = this.env) {
    execSync(`npm install --prefer-offline ${QUIETLY} "${source}"`, { ...this.options, env });
  }

  /** Returns what the line prints, and throws if it fails. */
  shell(line) {
    return execSync(line, this.options);
  }

  node(...args) {
    return spawnSync(process.execPath, args, { ...this.options, timeout: 50_000 });
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
