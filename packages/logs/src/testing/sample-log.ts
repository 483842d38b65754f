import { klog } from './read.ts';

const round = (i) => [
  ['I', 'labels.go', `"Not wanted" pod="shop/db-${i}"`],
  ['I', 'reconciler.go', `"operationExecutor.MountVolume started for volume \\"données-${i}\\" " pod="shop/db-${i}"`],
  ['I', 'operation_generator.go', `"Not wanted either" output=<\n\tone\n\ttwo\n >`],
  ['E', 'mount_linux.go', `Mount failed: exit status 32\nMounting command: mount\nOutput: <busy> ${i}`],
  ['I', 'operation_generator.go', `UnmountDevice succeeded for volume "data-${i}"`],
  ['E', 'kubelet.go', `"Sync failed" err=<\n\tfirst ${i}\n\tsecond\n > pod="shop/db-${i}"`],
];

/** A log's physical lines, each with the time at which it was written. Four of a round's six messages are wanted. */
export function sampleLog(rounds = 60) {
  const messages = Array.from({ length: rounds }, (_, i) => round(i)).flat();
  return messages.flatMap(([severity, source, message], i) => {
    const millis = Date.parse('2025-03-07T09:15:00Z') + i * 250;
    const time = `${new Date(millis).toISOString().slice(11, 23)}123`;
    return klog(`0307 ${time}`, message, { severity, source })
      .split('\n')
      .map((line) => ({
        line,
        iso: `2025-03-07T${time}Z`,
        short: `Mar 07 ${time.slice(0, 8)}`,
        micros: `${millis}123`,
      }));
  });
}

/** What must not depend on the form that a log comes in. */
export const essence = ({ records }) =>
  records
    .map(({ at, severity, pid, source, message, fields }) => ({ at, severity, pid, source, message, fields }))
    .sort((a, b) => String(a.at).localeCompare(String(b.at)));
