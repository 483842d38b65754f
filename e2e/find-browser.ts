import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const SYSTEM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALL_MILLISECONDS = 300_000;
const isRoot = process.getuid?.() === 0;

/** A browser can be there and lack its libraries. */
const runs = (path: string): boolean => spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;

function installed(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    chromium.executablePath(),
    ...SYSTEM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
  ].find(runs);
}

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, {
    stdio: 'inherit',
    timeout: INSTALL_MILLISECONDS,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function fromPlaywright(): string | undefined {
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    '--no-shell',
    'chromium',
  );
  return installed();
}

function fromApt(): string | undefined {
  if (!isRoot) return undefined;
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
  return installed();
}

/** The path of Playwright's own Chromium, else the system's. It installs one if there is neither. */
export function findBrowser(): string {
  const path = process.env.MOUNTSCOPE_BROWSER ?? installed() ?? fromPlaywright() ?? fromApt();
  if (path === undefined) {
    console.error(
      'No browser was found and none could be installed: install Chromium, or set MOUNTSCOPE_BROWSER to the path of one.',
    );
    process.exit(1);
  }
  // Playwright's workers load the configuration again, and inherit the answer.
  process.env.MOUNTSCOPE_BROWSER = path;
  return path;
}
