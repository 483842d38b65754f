import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../../../dist/mountscope.js', import.meta.url));
export const sample = (name: string, file = 'kubelet.log.gz') =>
  fileURLToPath(new URL(`../../../../samples/${name}/${file}`, import.meta.url));

/** Runs the built command. */
export function run(args: readonly string[], { input = '', env = {} } = {}) {
  const { FORCE_COLOR: _, ...inherited } = process.env;
  return spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    encoding: 'utf8',
    env: { ...inherited, ...env },
    maxBuffer: 1 << 28,
  });
}
