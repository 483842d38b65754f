import { MILLISECOND, SECOND } from '@mountscope/core';
import { type Action, after, type Witness } from './action.ts';
import { entryOf, isSetUp, outerName, podVolumesExist } from './actual-state.ts';
import type { Cast, Pair, Pod } from './cast.ts';
import type { Worker } from './cells.ts';
import type { Faults } from './faults.ts';
import { beginTerminating, timeoutCause, waitHoldsDeletion } from './pod-worker.ts';
import { AT_ONCE, RUNTIME_CALL, WAIT_POLL, WAIT_TIMEOUT, WORKER_RETRY } from './timings.ts';
import type { World } from './world.ts';

const STATUS_SYNC = 10 * SECOND;

/** SyncTerminatingPod, SyncTerminatedPod, and the status manager's deletion of the pod. */
export function terminationActions(cast: Cast, faults: Faults, pod: Pod): Action[] {
  const { switches } = cast;
  const is = (world: World, worker: Worker) => world.get(pod.worker) === worker;
  const volumesExist = (world: World) => podVolumesExist(world, cast, pod);
  const stopHangs = faults.hanging('StopContainers', pod);

  /** verifyVolumesUnmountedFunc. That it overlooks uncertain volumes is #113563. */
  const holdsWait = (world: World, pair: Pair) => {
    const entry = entryOf(world, pair);
    return entry === 'mounted' || (entry === 'uncertain' && switches['wait-counts-uncertain']);
  };
  const isHeld = (world: World) => pod.pairs.some((pair) => holdsWait(world, pair));

  function finish(world: World, witness: Witness): void {
    witness.log('pod.finished', pod);
    world.set(pod.worker, 'finished');
  }

  const terminate: Action = {
    id: `terminate ${pod.id}`,
    timing: AT_ONCE,
    enabled: (world) =>
      world.get(pod.api) !== 'live' &&
      (is(world, 'synced') || is(world, 'retry') || (is(world, 'waitMount') && !waitHoldsDeletion(cast))),
    run: (world, witness) => beginTerminating(world, witness, cast, pod),
  };
  const stop: Action = {
    id: `stop containers ${pod.id}`,
    timing: RUNTIME_CALL,
    enabled: (world) => is(world, 'terminating') && !(world.get(pod.containersRun) && stopHangs(world)),
    run(world) {
      world.set(pod.containersRun, false);
      world.set(pod.worker, switches['wait-for-unmount'] ? 'terminated' : 'finished');
    },
  };
  const beginWait: Action = {
    id: `begin unmount wait ${pod.id}`,
    timing: RUNTIME_CALL,
    enabled: (world) => is(world, 'terminated'),
    run(world, witness) {
      witness.log('pod.terminated', pod);
      witness.log('waitUnmount.started', pod);
      world.set(pod.worker, 'waitUnmount');
    },
  };
  const endWait: Action = {
    id: `unmount wait ends ${pod.id}`,
    timing: { poll: WAIT_POLL, since: [beginWait] },
    enabled: (world) => is(world, 'waitUnmount') && !isHeld(world),
    run(world, witness) {
      witness.log('waitUnmount.succeeded', pod);
      for (const pair of pod.pairs) if (isSetUp(world, pair)) witness.broke('wait-for-unmount-early', pair);
      if (switches['wait-for-volume-paths']) world.set(pod.worker, 'waitPaths');
      else finish(world, witness);
    },
  };
  const timeOut: Action = {
    id: `unmount wait times out ${pod.id}`,
    timing: WAIT_TIMEOUT,
    role: 'repeat',
    enabled: (world) => is(world, 'waitUnmount') && isHeld(world),
    run(world, witness) {
      const names = pod.pairs.filter((pair) => holdsWait(world, pair)).map((pair) => outerName(world, pair));
      witness.log('waitUnmount.failed', pod, { text: `mounted volumes=[${names.join(' ')}]: ${timeoutCause(cast)}` });
      world.set(pod.worker, 'retryUnmount');
    },
  };
  const retry: Action = {
    id: `retry unmount wait ${pod.id}`,
    timing: WORKER_RETRY,
    role: 'repeat',
    enabled: (world) => is(world, 'retryUnmount'),
    run: (world) => world.set(pod.worker, 'terminated'),
  };
  const pathsGone: Action = {
    id: `paths wait ends ${pod.id}`,
    timing: { poll: 100 * MILLISECOND, since: [endWait] },
    enabled: (world) => is(world, 'waitPaths') && !volumesExist(world),
    run(world, witness) {
      witness.log('pod.pathsCleaned', pod);
      finish(world, witness);
    },
  };
  const awaitsRemoval = (world: World) => is(world, 'finished') && world.get(pod.api) === 'deleting';
  const complain: Action = {
    id: `volumes remain ${pod.id}`,
    // The kubelet says this at each poll of the paths, ten times a second.
    timing: after(switches['wait-for-volume-paths'] ? SECOND : STATUS_SYNC, 0),
    role: 'repeat',
    enabled: (world) => (is(world, 'waitPaths') || awaitsRemoval(world)) && volumesExist(world),
    run: (_, witness) => witness.log('pod.volumesRemain', pod),
  };
  const remove: Action = {
    id: `remove ${pod.id}`,
    timing: { poll: STATUS_SYNC, since: [stop, endWait, pathsGone] },
    enabled: (world) => awaitsRemoval(world) && !volumesExist(world),
    run(world, witness) {
      witness.log('pod.removed', pod);
      world.set(pod.api, 'gone');
    },
  };
  return [terminate, stop, beginWait, endWait, timeOut, retry, pathsGone, complain, remove];
}
