import type { OperationKey } from './action.ts';
import type { Cast, Pair, Volume } from './cast.ts';
import type { World } from './world.ts';

export const deviceKey = (name: string, volume: Volume): OperationKey => ({
  name,
  owner: 'kubelet',
  volume,
  pod: null,
});

export const podKey = (name: string, { volume, pod }: Pair): OperationKey => ({ name, owner: 'kubelet', volume, pod });

/** No operation runs on the volume, so one whose key has no pod may start. */
export const isIdle = (world: World, volume: Volume): boolean =>
  !world.get(volume.unmounting) && volume.pairs.every((pair) => world.get(pair.operation) === 'none');

/** Unmounts for different pods run side by side; a mount or an UnmountDevice excludes them all. */
export const isFreeToUnmount = (world: World, pair: Pair): boolean =>
  !world.get(pair.volume.unmounting) &&
  pair.volume.pairs.every((other) => {
    const operation = world.get(other.operation);
    return operation === 'none' || (operation === 'TearDown' && other !== pair);
  });

/** With new reconstruction, the reconciler's loop begins only after the scan of the disk. */
export const reconcilerRuns = (world: World, cast: Cast): boolean =>
  world.get(cast.switches['new-reconstruction'] ? cast.reconstructed : cast.up);

export const readyToUnmount = (world: World, cast: Cast): boolean =>
  reconcilerRuns(world, cast) && (!cast.switches['new-reconstruction'] || world.get(cast.populated));
