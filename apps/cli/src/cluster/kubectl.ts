import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { UsageError } from '@mountscope/core';
import { reasonOf } from '../inputs/find-files.ts';
import { warn } from '../print/terminal.ts';

export interface ClusterOptions {
  readonly context?: string | undefined;
  readonly kubeconfig?: string | undefined;
}

/** kubectl ran and failed. The message is its last word on why. */
export class KubectlError extends Error {}

/** A kubectl that has spoken and is still running after this long is probably asking the user to log in. */
const PROMPT_MS = 3000;
const KEPT_CHARACTERS = 8000;

/** What the user's own kubectl prints, as it prints it. No shell sees the arguments. */
export async function* kubectl(args: readonly string[], cluster: ClusterOptions): AsyncGenerator<Buffer> {
  const flags = (['context', 'kubeconfig'] as const).flatMap((flag) =>
    cluster[flag] === undefined ? [] : `--${flag}=${cluster[flag]}`,
  );
  const child = spawn('kubectl', [...flags, ...args], {
    stdio: [process.stdin.isTTY ? 'inherit' : 'ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
    const why = error.code === 'ENOENT' ? 'there is none on the PATH' : `it cannot be run: ${reasonOf(error)}`;
    throw new UsageError(`--node needs kubectl, and ${why}.`);
  });
  const closed = once(child, 'close');
  const stop = () => child.kill();
  process.once('exit', stop);

  let [said, answering] = ['', false];
  let prompt: NodeJS.Timeout | undefined;
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    said = (said + text).slice(-KEPT_CHARACTERS);
    clearTimeout(prompt);
    prompt = setTimeout(() => answering || warn(`kubectl says: ${said.trim()}`), PROMPT_MS);
  });
  try {
    for await (const chunk of child.stdout) {
      answering = true;
      yield chunk;
    }
    const [status, signal] = await closed;
    if (status !== 0) throw new KubectlError(lastWord(said) ?? `it ended with ${signal ?? `status ${status}`}`);
  } finally {
    clearTimeout(prompt);
    process.off('exit', stop);
    stop();
  }
}

/** Warnings and klog lines come before the error, and hints may follow it. */
function lastWord(said: string): string | undefined {
  const lines = said.split(/\r?\n/).filter((line) => line.trim() !== '');
  const line = lines.findLast((own) => /^(?:error|Unable to connect|The connection)/i.test(own)) ?? lines.at(-1);
  return line?.replace(/^error: |[.\s]+$/g, '');
}
