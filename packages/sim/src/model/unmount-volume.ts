import type { Action, Witness } from './action.ts';
import { entryOf, isSetUp, send, volumeSpec } from './actual-state.ts';
import type { Cast, Pair } from './cast.ts';
import type { Failure, Faults } from './faults.ts';
import { isFreeToUnmount, podKey, readyToUnmount } from './operation-keys.ts';
import { DRIVER_CALL, LOCAL_CALL, reconciler } from './timings.ts';
import type { World } from './world.ts';

/** operation_generator.go: UnmountVolume, and UnmapVolume for a block volume. */
export function unmountVolumeActions(cast: Cast, faults: Faults, pair: Pair): Action[] {
  const key = podKey('unmount', pair);
  const cleaningHangs = faults.hanging('CleanSubPaths', pair);

  const start: Action = {
    id: `unmount ${pair.id}`,
    timing: reconciler('unmount'),
    starts: key,
    enabled: (world) =>
      !world.get(pair.wanted) &&
      entryOf(world, pair) !== null &&
      isFreeToUnmount(world, pair) &&
      readyToUnmount(world, cast),
    run(world, witness) {
      witness.log('unmount.started', pair);
      send(world, pair, pair.block ? 'deduced.unmapping' : 'unmount.started');
      const failure = faults.attempt(world, 'CleanSubPaths', pair);
      if (!failure) return world.set(pair.operation, 'TearDown');
      witness.log('unmount.refused', pair, { text: failure.error, failed: key });
      send(world, pair, 'unmount.refused');
    },
  };

  function returned(world: World, witness: Witness, failure: Failure | null): void {
    // Before #61549 the unmounter is built from the spec of whichever pod came first.
    const specName = cast.switches['spec-per-pod'] ? pair.innerName : volumeSpec(world, pair.volume).innerName;
    const isOwnPath = specName === pair.innerName;
    if (isOwnPath && (!failure || failure.takesEffect)) world.set(pair.disk, 'nothing');
    world.set(pair.operation, 'none');
    if (failure) {
      const type = pair.block ? 'unmap.failed' : 'tearDown.failed';
      witness.log(type, pair, { text: failure.error, failed: key });
      send(world, pair, type);
      return;
    }
    const type = pair.block ? 'unmap.succeeded' : 'tearDown.succeeded';
    if (!isOwnPath) witness.log('tearDown.pathMissing', pair, { specName });
    witness.log(type, pair, { specName });
    send(world, pair, type);
    world.set(pair.staleName, false);
    witness.succeeded(key);
    if (isSetUp(world, pair)) witness.broke('wrong-volume-spec', pair);
  }

  return [
    start,
    ...faults.actionsOf({
      operation: 'TearDown',
      subject: pair,
      timing: pair.volume.driver ? DRIVER_CALL : LOCAL_CALL,
      pending: (world) => world.get(pair.operation) === 'TearDown' && !cleaningHangs(world),
      returned,
    }),
  ];
}
