import type { Moment } from '@mountscope/core';
import type { Cast, Pair } from '../model/cast.ts';
import type { World } from '../model/world.ts';
import { type DeviceTruth, deviceTruth, type MountTruth, mountTruth, type Truth } from './truth.ts';

type Changes<Value> = readonly { readonly at: Moment; readonly value: Value }[];

/** Each thing's values in the order of time. Plain data, which a worker can post. */
export interface History {
  readonly kubeletUp: Changes<boolean>;
  readonly mounts: readonly Changes<MountTruth>[];
  readonly devices: readonly Changes<DeviceTruth>[];
}

class Series<Value> {
  readonly changes: { at: Moment; value: Value }[] = [];
  private last: string | undefined;

  /** `cells` are those that the value is read from. It is looked at only when one of them changes. */
  constructor(
    private readonly cells: readonly { readonly index: number }[],
    private readonly read: (world: World) => Value | null,
  ) {}

  note(world: World, before: Uint8Array | null, at: Moment): void {
    if (before && this.cells.every(({ index }) => before[index] === world.bytes[index])) return;
    const value = this.read(world);
    const text = JSON.stringify(value);
    if (value !== null && text !== this.last) this.changes.push({ at, value });
    this.last = text;
  }
}

export class HistoryRecorder {
  private readonly up: Series<boolean>;
  private readonly mounts: readonly Series<MountTruth>[];
  private readonly devices: readonly Series<DeviceTruth>[];
  private before: Uint8Array | null = null;

  constructor(cast: Cast) {
    const exists = (world: World, { pod }: Pair) => world.get(pod.api) !== 'unborn';
    this.up = new Series([cast.up], (world) => world.get(cast.up));
    this.mounts = cast.pairs.map((pair) => {
      const cells = [pair.wanted, pair.machine, pair.disk, pair.pod.containersRun, pair.pod.api];
      return new Series(cells, (world) => (exists(world, pair) ? mountTruth(world, pair) : null));
    });
    this.devices = cast.volumes
      .filter(({ deviceMountable }) => deviceMountable)
      .map((volume) => {
        const { machine, attachment, inUse, staged, formatted, pairs } = volume;
        const cells = [machine, attachment, inUse, staged, formatted, ...pairs.map(({ pod }) => pod.api)];
        return new Series(cells, (world) => (pairs.some((p) => exists(world, p)) ? deviceTruth(world, volume) : null));
      });
  }

  note(world: World, at: Moment): void {
    for (const series of [this.up, ...this.mounts, ...this.devices]) series.note(world, this.before, at);
    this.before = world.bytes.slice();
  }

  history(): History {
    const changesOf = <Value>({ changes }: Series<Value>) => changes;
    return { kubeletUp: this.up.changes, mounts: this.mounts.map(changesOf), devices: this.devices.map(changesOf) };
  }
}

/**
 * The kubelet's belief and the disk, side by side, at one moment of a run.
 *
 * @example
 * const gaps = truthAt(run.history, timeline.time(cursor)).mounts.filter((mount) => mount.gap);
 */
export function truthAt(history: History, time: Moment): Truth {
  const latest = <Value>(changes: Changes<Value>) => changes.findLast(({ at }) => at <= time)?.value;
  return {
    kubeletUp: latest(history.kubeletUp) ?? true,
    mounts: history.mounts.flatMap((changes) => latest(changes) ?? []),
    devices: history.devices.flatMap((changes) => latest(changes) ?? []),
  };
}
