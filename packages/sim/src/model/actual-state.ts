import type { Signal } from '@mountscope/core';
import type { Cast, Pair, Pod, Volume } from './cast.ts';
import type { World } from './world.ts';

/** Moves the pair's or the device's machine. Nothing else changes the actual state of world. */
export function send(world: World, to: Pair | Volume, signal: Signal): void {
  world.set(to.machine, to.stepper.next(world.get(to.machine), signal).to);
}

/** The pod's entry under the volume, if the actual state has one. */
export function entryOf(world: World, pair: Pair): 'mounted' | 'uncertain' | null {
  const { state } = pair.stepper.snapshot(world.get(pair.machine));
  return state === 'mounted' || state === 'uncertain' ? state : null;
}

/** The state of the volume's device; null if the volume is not in the actual state. */
export function deviceOf(world: World, volume: Volume): 'attached' | 'mounted' | 'uncertain' | null {
  const { state } = volume.stepper.snapshot(world.get(volume.machine));
  return state === 'attached' || state === 'mounted' || state === 'uncertain' ? state : null;
}

/** MarkVolumeAsAttached: the first pod to get here gives the volume its spec. */
export function markAttached(world: World, pair: Pair): void {
  const { volume } = pair;
  if (deviceOf(world, volume) !== null) return;
  send(world, volume, 'verify.succeeded');
  world.set(
    volume.specOf,
    volume.pairs.findIndex(({ innerName }) => innerName === pair.innerName),
  );
  for (const other of volume.pairs) if (world.get(other.wanted)) send(world, other, 'deduced.attached');
}

/** The pair whose spec the actual state keeps for the volume as a whole. */
export function volumeSpec(world: World, volume: Volume): Pair {
  const pair = volume.pairs[world.get(volume.specOf)];
  if (!pair) throw new RangeError(`The volume ${volume.id} has no pod.`);
  return pair;
}

/** The name in the pod by which the actual state knows the pair. */
export const outerName = (world: World, pair: Pair): string =>
  world.get(pair.staleName) ? pair.innerName : pair.spec.volume;

export const isWanted = (world: World, volume: Volume): boolean => volume.pairs.some((pair) => world.get(pair.wanted));

/** Whether the volume is really set up for the pod, whatever the kubelet believes. */
export function isSetUp(world: World, pair: Pair): boolean {
  const disk = world.get(pair.disk);
  return disk === 'mounted' || disk === 'hollow';
}

/** kubelet_volumes.go */
export const podVolumesExist = (world: World, { traits }: Cast, pod: Pod): boolean =>
  pod.pairs.some(
    (pair) =>
      entryOf(world, pair) !== null || (traits.checksDiskForMounts && pair.isMountPoint && isSetUp(world, pair)),
  );
