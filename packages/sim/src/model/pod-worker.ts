import type { Action, Witness } from './action.ts';
import { deviceOf, entryOf, outerName } from './actual-state.ts';
import type { Cast, Pair, Pod } from './cast.ts';
import type { Worker } from './cells.ts';
import { AT_ONCE, RUNTIME_CALL, WAIT_POLL, WAIT_TIMEOUT, WORKER_RESYNC, WORKER_RETRY } from './timings.ts';
import type { World } from './world.ts';

const STOPPED = new Set<Worker>(['terminated', 'waitUnmount', 'retryUnmount', 'waitPaths', 'finished']);

/** The worker has seen the containers stop, which lets the populator remove the pod's volumes. */
export const hasStopped = (world: World, pod: Pod): boolean => STOPPED.has(world.get(pod.worker));

/** From #102344 to #117412, a deletion has to wait for WaitForAttachAndMount to end. */
export const waitHoldsDeletion = ({ switches }: Cast): boolean =>
  switches['wait-for-unmount'] && !switches['cancel-mount-wait'];

export const timeoutCause = ({ switches }: Cast): string =>
  switches['cancel-mount-wait'] ? 'context deadline exceeded' : 'timed out waiting for the condition';

const expectedBy = ({ switches }: Cast, pair: Pair) =>
  pair.entries.filter(({ used }) => used || !switches['wait-skips-unused-volumes']);

/** The names in the pod's spec that WaitForAttachAndMount does not find mounted. */
export function missingVolumes(world: World, cast: Cast, pod: Pod): { pair: Pair; volume: string }[] {
  return pod.pairs.flatMap((pair) =>
    expectedBy(cast, pair)
      .filter(({ volume }) => !isMountedAs(world, cast, pair, volume))
      .map(({ volume }) => ({ pair, volume })),
  );
}

const isMountedAs = (world: World, { switches }: Cast, pair: Pair, name: string) =>
  entryOf(world, pair) === 'mounted' && (switches['outer-name-list'] || outerName(world, pair) === name);

/** SyncPod begins: it has the populator look at the pod again, and waits for the volumes. */
function beginSync(world: World, witness: Witness, cast: Cast, pod: Pod): void {
  const waits = pod.pairs.some((pair) => expectedBy(cast, pair).length > 0);
  if (waits) witness.log('waitMount.started', pod);
  world.set(pod.directory, true);
  world.set(pod.processed, false);
  world.set(pod.worker, waits ? 'waitMount' : 'synced');
}

export function beginTerminating(world: World, witness: Witness, { switches }: Cast, pod: Pod): void {
  if (switches['wait-for-unmount']) witness.log('pod.terminating', pod);
  world.set(pod.worker, 'terminating');
}

export function isUnseen(world: World, pod: Pod): boolean {
  const api = world.get(pod.api);
  return world.get(pod.worker) === 'none' && (api === 'live' || api === 'deleting');
}

/** The kubelet learns of the pod. */
export function admit(world: World, witness: Witness, cast: Cast, pod: Pod): void {
  witness.log('pod.added', pod);
  if (world.get(pod.api) === 'live') beginSync(world, witness, cast, pod);
  else beginTerminating(world, witness, cast, pod);
}

/** SyncPod. `podList` is the action that admits all pods after a restart. */
export function syncPodActions(cast: Cast, pod: Pod, podList: Action): Action[] {
  const is = (world: World, worker: Worker) => world.get(pod.worker) === worker;
  const isLive = (world: World) => world.get(pod.api) === 'live';
  const sync = (world: World, witness: Witness) => beginSync(world, witness, cast, pod);
  const expected = pod.pairs.flatMap((pair) => expectedBy(cast, pair).map(({ volume }) => ({ pair, volume })));
  const allMounted = (world: World) => expected.every(({ pair, volume }) => isMountedAs(world, cast, pair, volume));
  const hasError = (world: World) => cast.traits.errorsEndWait && world.get(pod.hasError);

  const begins: Action[] = [
    {
      id: `admit ${pod.id}`,
      timing: AT_ONCE,
      enabled: (world) => isUnseen(world, pod) && world.get(cast.sourcesReady),
      run: (world, witness) => admit(world, witness, cast, pod),
    },
    {
      id: `retry ${pod.id}`,
      timing: WORKER_RETRY,
      role: 'repeat',
      enabled: (world) => is(world, 'retry') && isLive(world),
      run: sync,
    },
    {
      id: `resync ${pod.id}`,
      timing: WORKER_RESYNC,
      role: 'routine',
      enabled: (world) => is(world, 'synced') && isLive(world),
      run: sync,
    },
  ];

  function poll(world: World, witness: Witness): void {
    if (!hasError(world)) {
      witness.log('waitMount.succeeded', pod);
      world.set(pod.worker, 'synced');
      return;
    }
    const names = missingVolumes(world, cast, pod).map(({ volume }) => volume);
    const errors = pod.pairs.flatMap(({ refusal }) => refusal ?? []);
    witness.log('waitMount.failed', pod, {
      text: `unmounted volumes=[${names.join(' ')}], unattached volumes=[]: ${errors.join('; ')}`,
    });
    world.set(pod.hasError, false);
    world.set(pod.worker, 'retry');
  }

  function timeOut(world: World, witness: Witness): void {
    for (const { pair, volume } of missingVolumes(world, cast, pod)) {
      const unattached = cast.traits.listsUnattached && world.get(pair.wanted) && deviceOf(world, pair.volume) === null;
      const type = unattached ? 'waitMount.timedOutUnattached' : 'waitMount.timedOut';
      witness.log(type, pair, { volume, text: timeoutCause(cast) });
    }
    world.set(pod.worker, 'retry');
  }

  return [
    ...begins,
    {
      id: `mount wait ends ${pod.id}`,
      timing: { poll: WAIT_POLL, since: [...begins, podList] },
      enabled: (world) => is(world, 'waitMount') && (hasError(world) || allMounted(world)),
      run: poll,
    },
    {
      id: `mount wait times out ${pod.id}`,
      timing: WAIT_TIMEOUT,
      // For a pod that stays, the timeout only leads to the same wait again.
      explored: (world) => !isLive(world) && waitHoldsDeletion(cast),
      enabled: (world) => is(world, 'waitMount') && !allMounted(world),
      run: timeOut,
    },
    {
      id: `start containers ${pod.id}`,
      timing: RUNTIME_CALL,
      enabled: (world) => is(world, 'synced') && !world.get(pod.containersRun) && isLive(world) && pod.canRun,
      run(world, witness) {
        witness.log('pod.running', pod);
        world.set(pod.containersRun, true);
      },
    },
  ];
}
