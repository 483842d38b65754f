import { type KubeletOptions, resolveKubelet } from '@mountscope/core';
import { validScenario } from '../scenario/fork.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Action } from './action.ts';
import { controllerActions, nodeStatusAction } from './attachment.ts';
import { type Cast, castOf } from './cast.ts';
import { Faults } from './faults.ts';
import { housekeepingActions } from './housekeeping.ts';
import { injectedRestart, podListAction } from './kubelet-process.ts';
import { MountVolume, verifyAction } from './mount-volume.ts';
import { terminationActions } from './pod-termination.ts';
import { syncPodActions } from './pod-worker.ts';
import { populatorActions } from './populator.ts';
import { reconstructionActions } from './reconstruction.ts';
import { type Script, scriptOf } from './script.ts';
import { unmountDeviceActions } from './unmount-device.ts';
import { unmountVolumeActions } from './unmount-volume.ts';
import { World } from './world.ts';

/** A scenario on one kubelet: a world, and the actions that can move it. The simulator and the explorer share it. */
export interface Model {
  readonly scenario: Scenario;
  /** The options that name the kubelet, the scenario's own included. */
  readonly options: KubeletOptions;
  readonly cast: Cast;
  readonly faults: Faults;
  readonly script: Script;
  readonly actions: readonly Action[];
  /** A kubelet that is up and has no pods. */
  initial(): World;
}

/** The scenario's kubelet, changed by what the caller names. */
export function kubeletOptionsOf({ kubelet: own = {} }: Scenario, given: KubeletOptions = {}): KubeletOptions {
  const named = [...(given.with ?? []), ...(given.without ?? [])];
  const merged = (key: 'with' | 'without') => [
    ...(own[key] ?? []).filter((name) => !named.includes(name)),
    ...(given[key] ?? []),
  ];
  return {
    kubernetes: given.kubernetes ?? own.kubernetes,
    featureGates: [own.featureGates, given.featureGates].filter(Boolean).join(',') || undefined,
    with: merged('with'),
    without: merged('without'),
  };
}

export function modelOf(given: Scenario, kubeletOptions: KubeletOptions): Model {
  // Faults are told apart by identity, so two steps must not share an object.
  const scenario: Scenario = JSON.parse(JSON.stringify(validScenario(given)));
  const options = kubeletOptionsOf(scenario, kubeletOptions);
  const cast = castOf(scenario, resolveKubelet(options));
  const faults = new Faults(cast, scenario);
  const script = scriptOf(scenario, cast, faults);
  const podList = podListAction(cast);
  const actions = [
    ...script.actions,
    podList,
    ...populatorActions(cast),
    ...cast.pods.flatMap((pod) => [
      ...syncPodActions(cast, pod, podList),
      ...terminationActions(cast, faults, pod),
      ...housekeepingActions(cast, pod),
    ]),
    ...cast.pairs.flatMap((pair) => [
      verifyAction(cast, pair),
      ...new MountVolume(cast, pair).actions(faults),
      ...unmountVolumeActions(cast, faults, pair),
    ]),
    ...cast.volumes.flatMap((volume) => [
      ...unmountDeviceActions(cast, faults, volume),
      ...(volume.attachable ? controllerActions(faults, volume) : []),
    ]),
    nodeStatusAction(cast),
    ...reconstructionActions(cast, faults),
    injectedRestart(cast),
  ];
  function initial(): World {
    const world = new World(new Uint8Array(cast.layout.size));
    for (const cell of [cast.up, cast.sourcesReady, cast.populated, cast.reconstructed]) world.set(cell, true);
    return world;
  }
  return { scenario, options, cast, faults, script, actions, initial };
}
