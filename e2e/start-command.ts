import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';

export interface RunningCommand {
  readonly address: string;
  readonly stdin: Writable;
  stop(): void;
}

/** Starts the built command on a free port, and waits for the address that it prints. Run it from the project's root. */
export async function startCommand(args: readonly string[]): Promise<RunningCommand> {
  const child = spawn(process.execPath, ['dist/mountscope.js', '--no-open', ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
    if (address) return { address, stdin: child.stdin, stop: () => child.kill() };
  }
  throw new Error('mountscope ended without printing an address. Has `npm run build` been run?');
}
