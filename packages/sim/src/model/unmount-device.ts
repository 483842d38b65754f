import type { Action, Witness } from './action.ts';
import { deviceOf, entryOf, isWanted, send } from './actual-state.ts';
import type { Cast, Volume } from './cast.ts';
import { pathOf } from './errors.ts';
import type { Failure, Faults } from './faults.ts';
import { deviceKey, isIdle, readyToUnmount } from './operation-keys.ts';
import { DRIVER_CALL, reconciler } from './timings.ts';
import type { World } from './world.ts';

/** reconciler.go, unmountDetachDevices: what happens to a volume that no pod has or wants. */
export function unmountDeviceActions(cast: Cast, faults: Faults, volume: Volume): Action[] {
  const key = deviceKey('unmountDevice', volume);
  const isUnused = (world: World) =>
    !isWanted(world, volume) &&
    volume.pairs.every((pair) => entryOf(world, pair) === null) &&
    isIdle(world, volume) &&
    readyToUnmount(world, cast);

  const forget: Action = {
    id: `forget ${volume.id}`,
    timing: reconciler('devices'),
    enabled: (world) => deviceOf(world, volume) === 'attached' && isUnused(world),
    run(world, witness) {
      witness.log('volume.detached', volume);
      send(world, volume, 'volume.detached');
      world.set(volume.specOf, 0);
    },
  };
  if (!volume.deviceMountable) return [forget];

  const start: Action = {
    id: `unmount device ${volume.id}`,
    timing: reconciler('devices'),
    starts: key,
    enabled: (world) => (deviceOf(world, volume) ?? 'attached') !== 'attached' && isUnused(world),
    run(world, witness) {
      witness.log('unmountDevice.started', volume);
      // GetDeviceMountRefs, which the block path does not have.
      const references = volume.pairs.filter((pair) => !pair.block && world.get(pair.disk) === 'mounted');
      if (references.length === 0) return world.set(volume.unmounting, true);
      const paths = references.map(({ path }) => path).join(' ');
      const text = `the device mount path "${pathOf(volume)}" is still mounted by other references [${paths}]`;
      witness.log('unmountDevice.refused', volume, { text, failed: key });
    },
  };

  function returned(world: World, witness: Witness, failure: Failure | null): void {
    world.set(volume.unmounting, false);
    if (!failure || failure.takesEffect) world.set(volume.staged, false);
    const type = failure ? 'unmountDevice.failed' : 'unmountDevice.succeeded';
    witness.log(type, volume, failure ? { text: failure.error, failed: key } : {});
    send(world, volume, type);
    if (!failure) witness.succeeded(key);
  }

  const pending = (world: World) => world.get(volume.unmounting);
  return [
    forget,
    start,
    ...faults.actionsOf({ operation: 'UnmountDevice', subject: volume, timing: DRIVER_CALL, pending, returned }),
  ];
}
