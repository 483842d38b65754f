import type { Action, Witness } from './action.ts';
import { isSetUp } from './actual-state.ts';
import type { Cast } from './cast.ts';
import { reconcilerRuns } from './operation-keys.ts';
import { admit, isUnseen } from './pod-worker.ts';
import { AT_ONCE, FIRST_POD_LIST } from './timings.ts';
import type { World } from './world.ts';

/** Both states of world, the pod workers and the running operations end with the process. */
export function stopKubelet(world: World, { layout }: Cast): void {
  for (const index of layout.memory) world.bytes[index] = 0;
}

export function startKubelet(world: World, witness: Witness, cast: Cast): void {
  if (world.get(cast.up)) return;
  world.set(cast.up, true);
  witness.log('kubelet.started', null);
}

export function restartKubelet(world: World, witness: Witness, cast: Cast): void {
  stopKubelet(world, cast);
  startKubelet(world, witness, cast);
}

/** Containers and mounts end. Directories and attachments stay. */
export function reboot(world: World, witness: Witness, cast: Cast): void {
  for (const pod of cast.pods) world.set(pod.containersRun, false);
  for (const pair of cast.pairs) if (pair.isMountPoint && isSetUp(world, pair)) world.set(pair.disk, 'empty');
  for (const volume of cast.volumes) world.set(volume.staged, false);
  restartKubelet(world, witness, cast);
}

/** A kubelet that has just started gets all its pods from the API server at once. */
export const podListAction = (cast: Cast): Action => ({
  id: 'first pod list',
  timing: FIRST_POD_LIST,
  enabled: (world) => !world.get(cast.sourcesReady) && reconcilerRuns(world, cast),
  run(world, witness) {
    world.set(cast.sourcesReady, true);
    for (const pod of cast.pods) if (isUnseen(world, pod)) admit(world, witness, cast, pod);
  },
});

export const injectedRestart = (cast: Cast): Action => ({
  id: 'injected restart',
  timing: AT_ONCE,
  role: 'injected',
  enabled: (world) => world.get(cast.restartsLeft) > 0 && world.get(cast.up),
  run(world, witness) {
    world.set(cast.restartsLeft, world.get(cast.restartsLeft) - 1);
    restartKubelet(world, witness, cast);
  },
});
