import { closeSync, openSync, writeSync } from 'node:fs';
import {
  arrival,
  chatter,
  forPod,
  KUBELET_START,
  type Message,
  mountStarted,
  podLife,
  podNumbered,
} from './pod-life.ts';

const START = Date.parse('2025-03-01T00:00:00Z');

export const PREFIXES = {
  bare: (): string => '',
  journal: (iso: string): string => `${iso.slice(0, 19)}+0000 node-1 kubelet[812]: `,
};

class LogFile {
  bytes = 0;
  millis = START;
  readonly #descriptor: number;
  readonly #prefix: (iso: string) => string;
  #text = '';

  constructor(path: string, prefix: (iso: string) => string) {
    this.#descriptor = openSync(path, 'w');
    this.#prefix = prefix;
  }

  log(messages: readonly Message[], severity = 'I'): void {
    for (const [source, text] of messages) {
      const iso = new Date(++this.millis).toISOString();
      const time = `${iso.slice(5, 7)}${iso.slice(8, 10)} ${iso.slice(11, 23)}000`;
      const line = `${this.#prefix(iso)}${severity}${time}     812 ${source}:123] ${text}\n`;
      this.#text += line;
      this.bytes += line.length;
    }
    if (this.#text.length > 1 << 20) this.#flush();
  }

  close(): void {
    this.#flush();
    closeSync(this.#descriptor);
  }

  #flush(): void {
    writeSync(this.#descriptor, this.#text);
    this.#text = '';
  }
}

/** Healthy pods come and go until the log has `bytes`. One line in five is about volumes. Returns the mounts in it. */
export function writeChurn(path: string, bytes: number, prefix: (iso: string) => string = PREFIXES.bare): number {
  const file = new LogFile(path, prefix);
  file.log(KUBELET_START);
  let mounts = 0;
  for (let number = 0; file.bytes < bytes; number++) {
    const pod = podNumbered(number);
    const others = chatter(pod);
    for (const message of podLife(pod)) file.log([message, ...others]);
    mounts += pod.volumes.length;
  }
  file.close();
  return mounts;
}

/** One pod whose config map is missing, and nothing else. Returns the mounts in it. */
export function writeRetries(path: string, retries: number): number {
  const file = new LogFile(path, PREFIXES.bare);
  const whole = podNumbered(0);
  const pod = { ...whole, volumes: whole.volumes.slice(0, 1) };
  file.log([...KUBELET_START, ...arrival(pod)]);
  for (const volume of pod.volumes) {
    const key = `{volumeName:${volume.unique} podName:${pod.uid} nodeName:}`;
    const error = `MountVolume.SetUp failed ${forPod(pod, volume)} : configmap "settings" not found`;
    for (let i = 0; i < retries; i++) {
      file.log([mountStarted(pod, volume)]);
      const until = `${new Date(file.millis + 500).toISOString().slice(0, 23).replace('T', ' ')} +0000 UTC m=+${(file.millis + 500 - START) / 1000}`;
      const text = `Operation for "${key}" failed. No retries permitted until ${until} (durationBeforeRetry 500ms). Error: ${error}`;
      file.log([['nestedpendingoperations.go', text]], 'E');
      file.millis += 500;
    }
  }
  file.close();
  return pod.volumes.length;
}
