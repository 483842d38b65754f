import type { Action } from './action.ts';
import { podVolumesExist } from './actual-state.ts';
import type { Cast, Pair, Pod } from './cast.ts';
import { HOUSEKEEPING } from './timings.ts';
import type { World } from './world.ts';

/** Clean-up removes no file, and a CSI volume's directory always has its vol_data.json. */
function blocksCleanUp(world: World, { traits }: Cast, pair: Pair): boolean {
  const disk = world.get(pair.disk);
  return disk === 'empty' ? !traits.removesEmptyDirectories || pair.volume.driver !== null : disk !== 'nothing';
}

function orphanError({ traits }: Cast, { pod, path }: Pair): string {
  const why = traits.removesEmptyDirectories
    ? `failed to rmdir() volume at path ${path}: directory not empty`
    : 'volume paths are still present on disk';
  return `orphaned pod "${pod.id}" found, but ${why}`;
}

/** kubelet_pods.go and kubelet_volumes.go: what becomes of a pod that is no longer in the API. */
export function housekeepingActions(cast: Cast, pod: Pod): Action[] {
  const isGone = (world: World) =>
    world.get(pod.api) === 'gone' && world.get(cast.sourcesReady) && world.get(cast.reconstructed);
  const isOrphan = (world: World) => {
    const worker = world.get(pod.worker);
    const isDone = worker === 'finished' || (worker === 'none' && !world.get(pod.containersRun));
    return isDone && world.get(pod.directory) && isGone(world) && !podVolumesExist(world, cast, pod);
  };
  const blocker = (world: World) => pod.pairs.find((pair) => blocksCleanUp(world, cast, pair));
  return [
    {
      id: `kill unknown pod ${pod.id}`,
      timing: HOUSEKEEPING,
      enabled: (world) => world.get(pod.worker) === 'none' && world.get(pod.containersRun) && isGone(world),
      run(world, witness) {
        if (cast.switches['wait-for-unmount']) witness.log('pod.terminating', pod);
        world.set(pod.containersRun, false);
      },
    },
    {
      id: `clean up ${pod.id}`,
      timing: HOUSEKEEPING,
      enabled: (world) => isOrphan(world) && !blocker(world),
      run(world, witness) {
        witness.log('orphan.cleaned', pod);
        for (const pair of pod.pairs) world.set(pair.disk, 'nothing');
        world.set(pod.directory, false);
      },
    },
    {
      id: `clean-up is blocked ${pod.id}`,
      timing: HOUSEKEEPING,
      role: 'repeat',
      enabled: (world) => isOrphan(world) && blocker(world) !== undefined,
      run(world, witness) {
        const pair = blocker(world);
        if (pair) witness.log('orphan.blocked', pod, { text: orphanError(cast, pair) });
      },
    },
  ];
}
