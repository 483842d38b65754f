import type { Action, OperationKey } from './action.ts';
import { deviceOf, isWanted } from './actual-state.ts';
import type { Cast, Pod, Volume } from './cast.ts';
import type { Faults } from './faults.ts';
import { ATTACH_CALL, CONTROLLER, NODE_STATUS } from './timings.ts';
import type { World } from './world.ts';

/** The controller attaches every volume in a pod's spec, used or not, until the pod's containers have stopped. */
function needsVolumes(world: World, pod: Pod): boolean {
  const api = world.get(pod.api);
  return api === 'live' || (api === 'deleting' && world.get(pod.containersRun));
}

const DIRECTIONS = [
  { operation: 'Attach', verb: 'attach', during: 'attaching', outcome: 'attached' },
  { operation: 'Detach', verb: 'detach', during: 'detaching', outcome: 'detached' },
] as const;

/** The attach/detach controller. A call that fails is made again until it works or is no longer needed. */
export function controllerActions(faults: Faults, volume: Volume): Action[] {
  const isNeeded = (world: World) => volume.pairs.some(({ pod }) => needsVolumes(world, pod));
  const shouldStart = {
    attach: (world: World) => world.get(volume.attachment) === 'detached' && isNeeded(world),
    detach: (world: World) => {
      const attachment = world.get(volume.attachment);
      return (attachment === 'attached' || attachment === 'attaching') && !world.get(volume.inUse) && !isNeeded(world);
    },
  };
  return DIRECTIONS.flatMap(({ operation, verb, during, outcome }) => {
    const key: OperationKey = { name: verb, owner: 'controller', volume, pod: null };
    const start: Action = {
      id: `${verb} ${volume.id}`,
      timing: CONTROLLER,
      enabled: shouldStart[verb],
      run(world, witness) {
        witness.log(`${verb}.started`, volume);
        world.set(volume.attachment, during);
      },
    };
    const calls = faults.actionsOf({
      operation,
      subject: volume,
      timing: ATTACH_CALL,
      pending: (world) => world.get(volume.attachment) === during,
      returned(world, witness, failure) {
        if (failure) return witness.log(`${verb}.failed`, volume, { text: failure.error, failed: key });
        witness.log(`${verb}.succeeded`, volume);
        witness.succeeded(key);
        world.set(volume.attachment, outcome);
      },
    });
    return [start, ...calls.map((call) => ({ ...call, starts: key }))];
  });
}

/** The kubelet writes `volumesInUse`, and then notes in the desired state what it has reported. */
export function nodeStatusAction(cast: Cast): Action {
  const volumes = cast.volumes.filter(({ attachable }) => attachable);
  const isInUse = (world: World, volume: Volume) => isWanted(world, volume) || deviceOf(world, volume) !== null;
  const isStale = (world: World, volume: Volume) =>
    world.get(volume.inUse) !== isInUse(world, volume) || world.get(volume.reportedInUse) !== isWanted(world, volume);
  return {
    id: 'node status',
    timing: NODE_STATUS,
    enabled: (world) => world.get(cast.reconstructed) && volumes.some((volume) => isStale(world, volume)),
    run(world) {
      for (const volume of volumes) {
        world.set(volume.inUse, isInUse(world, volume));
        world.set(volume.reportedInUse, isWanted(world, volume));
      }
    },
  };
}
