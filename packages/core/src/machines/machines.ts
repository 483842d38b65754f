import type { AnyStateMachine } from 'xstate';
import { type DeviceState, deviceMachine } from './device-machine.ts';
import { type MountState, mountMachine } from './mount-machine.ts';
import { type PodPhase, podMachine } from './pod-machine.ts';

export type OperationState = 'idle' | 'running' | 'backingOff';

/** The active state of each region of each machine. */
export interface Snapshots {
  readonly mount: {
    readonly state: MountState;
    readonly operation: OperationState;
    readonly desired: 'unknown' | 'wanted' | 'unwanted';
    readonly origin: 'fresh' | 'restarted';
  };
  readonly device: {
    readonly state: DeviceState;
    readonly operation: OperationState;
    readonly controller: 'unknown' | 'attaching' | 'attached' | 'detaching' | 'detached' | 'failing';
    readonly origin: 'fresh' | 'restarted';
  };
  readonly pod: { readonly state: PodPhase; readonly wait: 'none' | 'mount' | 'unmount' | 'paths' };
}

export type Kind = keyof Snapshots;
export type Snapshot = Snapshots[Kind];
export type State = Snapshot['state'];

/** The entity's life is over, unless it comes back. */
export const isAtRest = (state: State): boolean => state === 'unmounted' || state === 'detached' || state === 'removed';

export const MACHINES: Readonly<Record<Kind, AnyStateMachine>> = {
  mount: mountMachine,
  device: deviceMachine,
  pod: podMachine,
};

/** Every combination of a machine's regions. The first has each region in its first state, the initial one. */
function combinations<K extends Kind>(kind: K): readonly Snapshots[K][] {
  let all: Record<string, string>[] = [{}];
  for (const [region, node] of Object.entries(MACHINES[kind].states)) {
    all = Object.keys(node.states).flatMap((state) => all.map((others) => ({ ...others, [region]: state })));
  }
  return all as unknown as Snapshots[K][];
}

/** A machine's whole state is stored as its index here, its code. Code 0 is the initial state. */
export const SNAPSHOTS: { readonly [K in Kind]: readonly Snapshots[K][] } = {
  mount: combinations('mount'),
  device: combinations('device'),
  pod: combinations('pod'),
};

export function snapshotOf<K extends Kind>(kind: K, code: number): Snapshots[K] {
  // V8 cannot speed up `SNAPSHOTS[kind]`, whose key keeps changing.
  const all = kind === 'mount' ? SNAPSHOTS.mount : kind === 'pod' ? SNAPSHOTS.pod : SNAPSHOTS.device;
  const snapshot = all[code] as Snapshots[K] | undefined;
  if (snapshot === undefined) throw new RangeError(`The ${kind} machine has no state ${code}.`);
  return snapshot;
}
