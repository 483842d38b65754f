import { isCalled } from '../scenario/cluster-objects.ts';
import type { Condition, FaultOperation, FaultSpec, Scenario, Target } from '../scenario/schema.ts';
import type { Action, Subject, Timing, Witness } from './action.ts';
import type { Cast, Pair, Pod, Volume } from './cast.ts';
import { defaultError, INJECTED, noDriverError, pathOf } from './errors.ts';
import type { Cell, World } from './world.ts';

export interface Failure {
  readonly error: string;
  /** The call did its work all the same. */
  readonly takesEffect: boolean;
}

interface Aim {
  readonly operation: FaultOperation | undefined;
  readonly subjects: ReadonlySet<Subject>;
}

interface Fault extends Aim {
  readonly spec: FaultSpec;
  /** Failures left; a fault without `times` stays at 1 while it is on. */
  readonly left: Cell<number>;
}

interface Tally extends Aim {
  readonly enough: number;
  readonly count: Cell<number>;
}

/** A call to a plugin, a driver or the runtime that an action is waiting for. */
interface Call {
  readonly operation: FaultOperation;
  readonly subject: Pair | Volume;
  readonly timing: Timing;
  pending(world: World): boolean;
  returned(world: World, witness: Witness, failure: Failure | null): void;
}

function aimOf(cast: Cast, { operation, pod, volume }: Pick<Condition, 'operation' | 'pod' | 'volume'>): Aim {
  const pods = cast.pods.filter(({ manifest }) => pod === undefined || isCalled(manifest, pod));
  const isNamed = ({ entries }: Pair) =>
    volume === undefined || entries.some((entry) => [entry.volume, entry.claimName, entry.specName].includes(volume));
  const pairs = pods.flatMap(({ pairs }) => pairs).filter(isNamed);
  return { operation, subjects: new Set([...pods, ...pairs, ...pairs.map((pair) => pair.volume)]) };
}

const hits = (aim: Aim, operation: FaultOperation, subject: Subject) =>
  aim.operation === operation && aim.subjects.has(subject);

/** What the scenario breaks, and how often each operation that it watches has failed. */
export class Faults {
  private readonly faults = new Map<FaultSpec, Fault>();
  private readonly tallies = new Map<Condition, Tally>();

  constructor(
    private readonly cast: Cast,
    { steps }: Scenario,
  ) {
    for (const { break: spec, when, until } of steps) {
      if (spec) this.faults.set(spec, { ...aimOf(cast, spec), spec, left: cast.layout.byte('lasting') });
      for (const condition of [when, until]) {
        if (!condition?.failures) continue;
        const tally = { ...aimOf(cast, condition), enough: condition.failures, count: cast.layout.byte('lasting') };
        this.tallies.set(condition, tally);
      }
    }
  }

  /** Tells apart the subjects that the scenario treats differently. */
  signature(subject: Subject): string {
    return [...this.faults.values(), ...this.tallies.values()].map(({ subjects }) => +subjects.has(subject)).join('');
  }

  break(world: World, spec: FaultSpec): void {
    const fault = this.faults.get(spec);
    if (fault) world.set(fault.left, spec.times ?? 1);
  }

  /** Ends every fault of the operation that touches one of the target's volumes, or its pods' containers. */
  mend(world: World, target: Target): void {
    const kind = target.operation === 'StopContainers' ? 'pod' : 'pair';
    const subjects = [...aimOf(this.cast, target).subjects].filter((subject) => subject.kind === kind);
    for (const fault of this.faults.values()) {
      if (subjects.some((subject) => hits(fault, target.operation, subject))) world.set(fault.left, 0);
    }
  }

  failedEnough(world: World, condition: Condition): boolean {
    const tally = this.tallies.get(condition);
    return tally !== undefined && world.get(tally.count) >= tally.enough;
  }

  /** Whether the operation is held up at present. */
  hanging(operation: FaultOperation, subject: Pod | Pair | Volume): (world: World) => boolean {
    const own = [...this.faults.values()].filter((fault) => fault.spec.hangs && hits(fault, operation, subject));
    return (world) => own.some(({ left }) => world.get(left) > 0);
  }

  /** Makes the call: its failure, or null if it works. */
  attempt(world: World, operation: FaultOperation, subject: Pair | Volume): Failure | null {
    const failure = this.failure(world, operation, subject);
    if (failure) this.count(world, operation, subject);
    return failure;
  }

  /** The action in which the call returns, and one more for each way in which the explorer may fail it. */
  actionsOf({ operation, subject, timing, pending, returned }: Call): Action[] {
    const { faultsLeft } = this.cast;
    const hanging = this.hanging(operation, subject);
    const { driver } = subject.kind === 'pair' ? subject.volume : subject;
    const real: Action = {
      id: `${operation} returns ${subject.id}`,
      timing,
      enabled: (world) => pending(world) && !hanging(world),
      run: (world, witness) => returned(world, witness, this.attempt(world, operation, subject)),
    };
    const injected = INJECTED.filter((way) => way.operations.includes(operation) && (driver || !way.takesEffect));
    return [
      real,
      ...injected.map(
        ({ takesEffect }): Action => ({
          id: `${real.id} with an injected error ${takesEffect}`,
          timing,
          role: 'injected',
          enabled: (world) => world.get(faultsLeft) > 0 && real.enabled(world) && !(driver && world.get(driver.down)),
          run: (world, witness) => {
            world.set(faultsLeft, world.get(faultsLeft) - 1);
            this.count(world, operation, subject);
            returned(world, witness, { error: defaultError(operation, subject, takesEffect), takesEffect });
          },
        }),
      ),
    ];
  }

  private failure(world: World, operation: FaultOperation, subject: Pair | Volume): Failure | null {
    const { driver } = subject.kind === 'pair' ? subject.volume : subject;
    const missing = driver && world.get(driver.down) && noDriverError(operation, driver.name);
    if (missing) return { error: missing, takesEffect: false };
    for (const fault of this.faults.values()) {
      const { left, spec } = fault;
      if (spec.hangs || world.get(left) === 0 || !hits(fault, operation, subject)) continue;
      if (spec.times !== undefined) world.set(left, world.get(left) - 1);
      const takesEffect = spec.takesEffect ?? false;
      const error = spec.error?.replaceAll('{path}', pathOf(subject)) ?? defaultError(operation, subject, takesEffect);
      return { error, takesEffect };
    }
    return null;
  }

  private count(world: World, operation: FaultOperation, subject: Subject): void {
    for (const tally of this.tallies.values()) {
      if (hits(tally, operation, subject)) world.set(tally.count, Math.min(world.get(tally.count) + 1, tally.enough));
    }
  }
}
