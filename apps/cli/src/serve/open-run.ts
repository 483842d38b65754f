import type { ScenarioRun } from '@mountscope/api';
import { formatVersion } from '@mountscope/core';
import { openDebugger } from './open-debugger.ts';
import { servedBytes } from './served-input.ts';

/** Opens the debugger on a simulated run's log and manifests. */
export function openRun({ files, simulation }: ScenarioRun, port: number | undefined): Promise<void> {
  const inputs = files.map(({ name, lines }) => servedBytes(name, Buffer.from(`${lines.join('\n')}\n`)));
  return openDebugger(inputs, {
    ...simulation.options,
    kubernetes: formatVersion(simulation.kubelet.version),
    year: new Date(simulation.start / 1000).getUTCFullYear(),
    ...(port !== undefined && { port }),
  });
}
