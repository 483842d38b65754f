import type { Action, Witness } from './action.ts';
import { deviceOf, entryOf, markAttached, send } from './actual-state.ts';
import type { Cast, Pair } from './cast.ts';
import type { Faults } from './faults.ts';
import { AT_ONCE, reconciler } from './timings.ts';
import type { World } from './world.ts';

const DEVICE_EVENTS = { uncertain: 'reconstruct.deviceUncertain', mounted: 'reconstruct.deviceMounted' } as const;

const withoutVolumeData = (world: World, pair: Pair) => world.get(pair.disk) === 'stray' && pair.volume.driver !== null;

function volumeDataError({ path }: Pair): string {
  const file = path.replace(/(?:\/mount)?$/, '/vol_data.json');
  return `kubernetes.io/csi: failed to open volume data file [${file}]: open ${file}: no such file or directory`;
}

/** A directory gives the inner name only, which then stands for the outer one too. */
function addEntry(world: World, witness: Witness, pair: Pair, as: 'uncertain' | 'mounted'): void {
  world.set(pair.staleName, pair.innerName !== pair.spec.volume);
  witness.log(`reconstruct.${as}`, pair);
  send(world, pair, `reconstruct.${as}`);
}

function addToActualState(world: World, witness: Witness, pair: Pair, as: 'uncertain' | 'mounted'): void {
  markAttached(world, pair);
  addEntry(world, witness, pair, as);
  if (!pair.volume.deviceMountable || deviceOf(world, pair.volume) === as) return;
  witness.log(DEVICE_EVENTS[as], pair.volume);
  send(world, pair.volume, DEVICE_EVENTS[as]);
}

function reconstruct(world: World, witness: Witness, { switches }: Cast, faults: Faults, pair: Pair): void {
  if (world.get(pair.disk) === 'nothing' || entryOf(world, pair) !== null) return;
  const error = withoutVolumeData(world, pair)
    ? volumeDataError(pair)
    : faults.attempt(world, 'Reconstruct', pair)?.error;
  if (error !== undefined) {
    witness.log('reconstruct.failed', pair, { text: error });
    world.set(pair.leftover, 'cleanUp');
  } else if (switches['new-reconstruction']) {
    addToActualState(world, witness, pair, 'uncertain');
  } else if (world.get(pair.wanted)) {
    if (pair.volume.attachable) world.set(pair.volume.reportedInUse, true);
    if (switches['keep-reconstructed-volumes']) world.set(pair.leftover, 'adopt');
  } else if (world.get(pair.operation) === 'none') {
    addToActualState(world, witness, pair, 'mounted');
  }
}

/** reconstruct.go: the scan of the pods' directories after a start, and what it leaves for later passes. */
export function reconstructionActions(cast: Cast, faults: Faults): Action[] {
  const isNew = cast.switches['new-reconstruction'];
  const scan: Action = {
    id: 'reconstruct',
    timing: isNew ? AT_ONCE : reconciler('reconstruct'),
    enabled: (world) => !world.get(cast.reconstructed) && world.get(isNew ? cast.up : cast.populated),
    run(world, witness) {
      for (const pair of cast.pairs) reconstruct(world, witness, cast, faults, pair);
      world.set(cast.reconstructed, true);
    },
  };
  const later = cast.pairs.flatMap((pair): Action[] => [
    {
      id: `adopt ${pair.id}`,
      timing: reconciler('reconstruct'),
      enabled: (world) => world.get(pair.leftover) === 'adopt' && deviceOf(world, pair.volume) !== null,
      run(world, witness) {
        world.set(pair.leftover, 'none');
        if (entryOf(world, pair) === null && world.get(pair.disk) !== 'nothing')
          addEntry(world, witness, pair, 'uncertain');
      },
    },
    {
      id: `clean up unreconstructed ${pair.id}`,
      timing: reconciler('reconstruct'),
      enabled: (world) => world.get(pair.leftover) === 'cleanUp' && world.get(cast.populated),
      run(world, witness) {
        world.set(pair.leftover, 'none');
        if (world.get(pair.wanted) || entryOf(world, pair) !== null) return;
        // One attempt, and at the pod's mount only: the global mount stays (#101791).
        const text = withoutVolumeData(world, pair)
          ? volumeDataError(pair)
          : faults.attempt(world, 'TearDown', pair)?.error;
        if (text === undefined) world.set(pair.disk, 'nothing');
        else witness.log('reconstruct.cleanupFailed', pair, { text });
      },
    },
  ]);
  return [scan, ...later];
}
