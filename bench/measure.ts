import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';

export interface Measurement {
  readonly seconds: number;
  /** Peak resident memory. Null where there is no /proc. */
  readonly megabytes: number | null;
}

function peakMegabytes(pid: number | undefined): number | null {
  try {
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return kilobytes ? (Number(kilobytes) * 1024) / 1e6 : null;
  } catch {
    return null;
  }
}

async function runOnce(command: string, args: readonly string[], output: string, home: string): Promise<Measurement> {
  const descriptor = openSync(output, 'w');
  const start = performance.now();
  const child = spawn(command, args, { stdio: ['ignore', descriptor, 'ignore'], env: { ...process.env, HOME: home } });
  let megabytes: number | null = null;
  const watch = setInterval(() => {
    megabytes = peakMegabytes(child.pid) ?? megabytes;
  }, 20);
  try {
    const [status] = await once(child, 'exit');
    if (status !== 0) throw new Error(`${command} ${args.join(' ')} ended with status ${status}`);
    return { seconds: (performance.now() - start) / 1000, megabytes };
  } finally {
    clearInterval(watch);
    closeSync(descriptor);
  }
}

/** The fastest of several runs. What the command prints goes to `output`, and its settings to `home`. */
export async function measure(
  [command, ...args]: readonly [string, ...string[]],
  { output, home, runs }: { readonly output: string; readonly home: string; readonly runs: number },
): Promise<Measurement> {
  let best = await runOnce(command, args, output, home);
  for (let run = 1; run < runs; run++) {
    const next = await runOnce(command, args, output, home);
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}
