import { type EventType, signalOf } from '@mountscope/core';
import type { Action, OperationKey, Witness } from './action.ts';
import { deviceOf, entryOf, isSetUp, markAttached, send } from './actual-state.ts';
import type { Cast, Pair } from './cast.ts';
import type { Failure, Faults } from './faults.ts';
import { deviceKey, isIdle, podKey, reconcilerRuns } from './operation-keys.ts';
import { DRIVER_CALL, LOCAL_CALL, reconciler } from './timings.ts';
import type { World } from './world.ts';

const NOT_IN_USE = "Volume has not been added to the list of VolumesInUse in the node's volume status";
const NOT_ATTACHED = 'Volume not attached according to node status';

/** The volumesInUse handshake: why the volume cannot enter the actual state yet. */
function verifyError(world: World, { volume }: Pair): string | null {
  if (!volume.attachable) return null;
  if (!world.get(volume.reportedInUse)) return NOT_IN_USE;
  return world.get(volume.attachment) === 'attached' ? null : NOT_ATTACHED;
}

/** VerifyControllerAttachedVolume. It calls no plugin, so its start and its result are one action. */
export function verifyAction(cast: Cast, pair: Pair): Action {
  const { volume } = pair;
  const key = deviceKey('verify', volume);
  return {
    id: `verify ${pair.id}`,
    timing: reconciler('mount'),
    starts: key,
    enabled: (world) =>
      world.get(pair.wanted) &&
      deviceOf(world, volume) === null &&
      reconcilerRuns(world, cast) &&
      (!cast.traits.verifiesQuietly || verifyError(world, pair) === null),
    run(world, witness) {
      witness.log('verify.started', pair);
      send(world, volume, 'verify.started');
      const text = verifyError(world, pair);
      if (text !== null) return witness.log('verify.failed', pair, { text, failed: key });
      if (volume.attachable) witness.log('verify.succeeded', pair);
      markAttached(world, pair);
      witness.succeeded(key);
    },
  };
}

/** operation_generator.go: MountVolume, and MapVolume for a block volume. */
export class MountVolume {
  private readonly key: OperationKey;

  constructor(
    private readonly cast: Cast,
    private readonly pair: Pair,
  ) {
    this.key = pair.volume.deviceMountable ? deviceKey('mount', pair.volume) : podKey('mount', pair);
  }

  actions(faults: Faults): Action[] {
    const { cast, pair } = this;
    const { volume } = pair;
    const start: Action = {
      id: `mount ${pair.id}`,
      timing: reconciler('mount'),
      starts: this.key,
      enabled: (world) =>
        world.get(pair.wanted) &&
        (entryOf(world, pair) !== 'mounted' || world.get(pair.remount)) &&
        deviceOf(world, volume) !== null &&
        isIdle(world, volume) &&
        reconcilerRuns(world, cast),
      run: (world, witness) => this.start(world, witness),
    };
    const steps = [
      { operation: 'WaitForAttach', applies: volume.attachable, returned: this.attached },
      { operation: 'MountDevice', applies: volume.deviceMountable, returned: this.staged },
      { operation: 'SetUp', applies: true, returned: this.setUp },
    ] as const;
    const calls = steps.flatMap(({ operation, applies, returned }) => {
      if (!applies) return [];
      return faults.actionsOf({
        operation,
        subject: pair,
        timing: volume.deviceMountable || volume.driver ? DRIVER_CALL : LOCAL_CALL,
        pending: (world) => world.get(pair.operation) === operation,
        returned: returned.bind(this),
      });
    });
    return [start, ...calls];
  }

  private start(world: World, witness: Witness): void {
    const { pair } = this;
    // The start of a refresh is logged only at --v=5.
    if (entryOf(world, pair) !== 'mounted') this.happen(world, witness, 'mount.started');
    if (pair.volume.attachable) {
      this.happen(world, witness, 'waitForAttach.started');
      world.set(pair.operation, 'WaitForAttach');
    } else this.goOnToDevice(world, witness);
  }

  private attached(world: World, witness: Witness, failure: Failure | null): void {
    if (failure) {
      this.fail(world, witness, 'waitForAttach.failed', failure);
      return;
    }
    this.happen(world, witness, 'waitForAttach.succeeded');
    this.goOnToDevice(world, witness);
  }

  private goOnToDevice(world: World, witness: Witness): void {
    const { volume, operation } = this.pair;
    const skips = this.cast.traits.stagesOnce && deviceOf(world, volume) === 'mounted';
    if (volume.deviceMountable && !skips) world.set(operation, 'MountDevice');
    else this.goOnToSetUp(world, witness);
  }

  private staged(world: World, witness: Witness, failure: Failure | null): void {
    const { pair } = this;
    const { volume } = pair;
    if (!failure || failure.takesEffect) {
      world.set(volume.staged, true);
      if (!pair.block) world.set(volume.formatted, true);
      if (!pair.entries.some(({ used }) => used)) witness.broke('unused-volume-mounted', pair);
      if (volume.raw && !pair.block) witness.broke('raw-volume-formatted', pair);
    }
    send(world, volume, failure ? signalOf('mountDevice.failed', failure.error) : 'mountDevice.succeeded');
    if (failure) {
      this.fail(world, witness, 'mountDevice.failed', failure);
      return;
    }
    if (!pair.block) this.happen(world, witness, 'mountDevice.succeeded');
    this.goOnToSetUp(world, witness);
  }

  private goOnToSetUp(world: World, witness: Witness): void {
    const { pair } = this;
    const trustsMountPoint = pair.volume.driver !== null && !pair.block && !this.cast.traits.alwaysPublishes;
    if (trustsMountPoint && isSetUp(world, pair)) this.setUp(world, witness, null);
    else world.set(pair.operation, 'SetUp');
  }

  private setUp(world: World, witness: Witness, failure: Failure | null): void {
    const { pair } = this;
    const { volume } = pair;
    if (!failure || failure.takesEffect) {
      const hollow = volume.deviceMountable && !world.get(volume.staged);
      if (pair.hasDirectory && !isSetUp(world, pair)) world.set(pair.disk, hollow ? 'hollow' : 'mounted');
      if (!pair.entries.some(({ used }) => used)) witness.broke('unused-volume-mounted', pair);
    }
    if (failure) {
      this.fail(world, witness, pair.block ? 'map.failed' : 'setUp.failed', failure);
      return;
    }
    this.happen(world, witness, pair.block ? 'map.succeeded' : 'setUp.succeeded');
    if (this.cast.traits.restoresOuterName) world.set(pair.staleName, false);
    world.set(pair.remount, false);
    world.set(pair.operation, 'none');
    witness.succeeded(this.key);
  }

  private happen(world: World, witness: Witness, type: EventType): void {
    witness.log(type, this.pair);
    send(world, this.pair, signalOf(type, null));
  }

  private fail(world: World, witness: Witness, type: EventType, { error }: Failure): void {
    witness.log(type, this.pair, { text: error, failed: this.key });
    send(world, this.pair, signalOf(type, error));
    world.set(this.pair.operation, 'none');
  }
}
