import { SECOND } from '@mountscope/core';
import type { Action, Witness } from './action.ts';
import { deviceOf, entryOf, isWanted, send } from './actual-state.ts';
import type { Cast, Pair, Pod } from './cast.ts';
import { hasStopped } from './pod-worker.ts';
import { AT_ONCE, populator } from './timings.ts';
import type { World } from './world.ts';

function needsAdding(world: World, { switches, populated }: Cast, pod: Pod): boolean {
  const worker = world.get(pod.worker);
  if (world.get(pod.processed) || worker === 'none' || hasStopped(world, pod)) return false;
  if (worker !== 'terminating') return true;
  // Before the three-phase worker (#102344), a pod counted for as long as a container ran.
  const counts = !switches['wait-for-unmount'] || (switches['populate-terminating-pods'] && !world.get(populated));
  return counts && world.get(pod.containersRun);
}

function add(world: World, witness: Witness, { switches }: Cast, pair: Pair): void {
  for (const { volume, used } of pair.entries) {
    if (!used && switches['skip-unused-volumes']) {
      witness.log('desired.skipped', pair, { volume });
    } else if (pair.refusal !== null) {
      witness.log('desired.refused', pair, { volume, text: pair.refusal });
      world.set(pair.pod.hasError, true);
    } else {
      witness.log('desired.added', pair, { volume });
      const entry = entryOf(world, pair);
      if (entry === null && !world.get(pair.wanted))
        send(world, pair, deviceOf(world, pair.volume) === null ? 'deduced.wanted' : 'deduced.attached');
      if (entry === 'mounted' && pair.spec.remounts) world.set(pair.remount, true);
      world.set(pair.wanted, true);
    }
  }
}

/** While the pod is in the API, a pair without an entry stays wanted, in case it is on the disk after all (#61071). */
function canRemove(world: World, { traits }: Cast, pair: Pair): boolean {
  if (!world.get(pair.wanted) || !hasStopped(world, pair.pod)) return false;
  const entry = entryOf(world, pair);
  return world.get(pair.pod.api) === 'gone' || entry === 'mounted' || (entry !== null && traits.releasesUncertain);
}

function remove(world: World, witness: Witness, pair: Pair): void {
  witness.log('desired.removed', pair);
  send(world, pair, 'desired.removed');
  world.set(pair.wanted, false);
  world.set(pair.remount, false);
  if (!isWanted(world, pair.volume)) world.set(pair.volume.reportedInUse, false);
}

/** desired_state_of_world_populator.go */
export function populatorActions(cast: Cast): Action[] {
  const removal = cast.traits.releasesUncertain ? populator(1) : populator(1, 2 * SECOND);
  const perPod = cast.pods.flatMap((pod): Action[] => [
    {
      id: `populator adds ${pod.id}`,
      timing: populator(0),
      enabled: (world) => needsAdding(world, cast, pod),
      run(world, witness) {
        for (const pair of pod.pairs) add(world, witness, cast, pair);
        world.set(pod.processed, true);
      },
    },
    {
      id: `populator removes ${pod.id}`,
      timing: removal,
      enabled: (world) => pod.pairs.some((pair) => canRemove(world, cast, pair)),
      run(world, witness) {
        for (const pair of pod.pairs) if (canRemove(world, cast, pair)) remove(world, witness, pair);
      },
    },
  ]);
  const firstPass: Action = {
    id: 'populator ends its first pass',
    timing: AT_ONCE,
    enabled: (world) =>
      !world.get(cast.populated) &&
      world.get(cast.sourcesReady) &&
      !cast.pods.some((pod) => needsAdding(world, cast, pod)),
    run: (world) => world.set(cast.populated, true),
  };
  return [...perPod, firstPass];
}
