import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { sampleText } from '../fixtures.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Without the tools that `npm test` puts on the PATH, which a user does not have. */
const PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
  .join(delimiter);
const env = { ...process.env, PATH, FORCE_COLOR: '0', CI: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };

/** Runs a command with no input, expects it to succeed, and gives its output. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const result = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 600_000,
  });
  expect(result.status, `${command} ${args.join(' ')}\n${result.error ?? ''}${result.stdout}${result.stderr}`).toBe(0);
  return result.stdout;
}

export const scratchFolder = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'mountscope-install-')));

/** A repository whose one commit is the working tree, uncommitted changes included. */
export function commitWorkingTree(repository: string): void {
  run(ROOT, 'git', 'init', '--quiet', '--bare', repository);
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((own) => [
    '-c',
    own,
  ]);
  const git = [`--git-dir=${repository}`, `--work-tree=${ROOT}`, ...settings];
  run(ROOT, 'git', ...git, 'add', '--all');
  run(ROOT, 'git', ...git, 'commit', '--quiet', '--no-verify', '--message=The working tree');
}

/** An empty project, with a `kubelet.log` in which WaitForUnmount returns early. */
export function createProject(folder: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'kubelet.log'), sampleText('wait-for-unmount-1.25'));
  return folder;
}
