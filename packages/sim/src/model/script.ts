import { isCalled } from '../scenario/cluster-objects.ts';
import { readDuration } from '../scenario/duration.ts';
import { ACTION_NAMES, type ActionName, type Condition, type Scenario, type ScenarioStep } from '../scenario/schema.ts';
import { type Action, after, type Timing, type Witness } from './action.ts';
import type { Cast, Pod } from './cast.ts';
import type { Faults } from './faults.ts';
import { reboot, restartKubelet, startKubelet, stopKubelet } from './kubelet-process.ts';
import { hasStopped } from './pod-worker.ts';
import { AT_ONCE } from './timings.ts';
import type { Cell, World } from './world.ts';

interface Stage {
  readonly world: World;
  readonly witness: Witness;
  readonly cast: Cast;
  readonly faults: Faults;
  /** The pod that the step makes, if it makes one. */
  readonly made: Pod | undefined;
}

const namesakes = ({ pods }: Cast, name: string) => pods.filter(({ manifest }) => isCalled(manifest, name));
const isInApi = (world: World, pod: Pod) => world.get(pod.api) === 'live' || world.get(pod.api) === 'deleting';

function deletePod({ world, witness, cast }: Stage, name: string, byForce: boolean): void {
  for (const pod of namesakes(cast, name).filter((each) => isInApi(world, each))) {
    const isKnown = world.get(pod.worker) !== 'none';
    if (isKnown && world.get(pod.api) === 'live') witness.log('pod.deleted', pod);
    if (isKnown && byForce) witness.log('pod.removed', pod);
    world.set(pod.api, byForce ? 'gone' : 'deleting');
  }
}

function setDriver({ world, cast }: Stage, name: string, down: boolean): void {
  for (const { driver } of cast.volumes) if (driver?.name === name) world.set(driver.down, down);
}

const EFFECTS: { readonly [Name in ActionName]: (stage: Stage, value: NonNullable<ScenarioStep[Name]>) => void } = {
  create({ world, made }) {
    if (made?.isValid) world.set(made.api, 'live');
  },
  delete: (stage, name) => deletePod(stage, name, false),
  forceDelete: (stage, name) => deletePod(stage, name, true),
  leaveBehind({ world, made }) {
    if (!made) return;
    world.set(made.api, 'gone');
    world.set(made.directory, true);
    for (const pair of made.pairs) if (pair.hasDirectory) world.set(pair.disk, 'stray');
  },
  break: ({ world, faults }, fault) => faults.break(world, fault),
  mend: ({ world, faults }, target) => faults.mend(world, target),
  kubelet({ world, witness, cast }, what) {
    if (what === 'stop') stopKubelet(world, cast);
    else (what === 'start' ? startKubelet : restartKubelet)(world, witness, cast);
  },
  reboot: ({ world, witness, cast }) => reboot(world, witness, cast),
  stopDriver: (stage, name) => setDriver(stage, name, true),
  startDriver: (stage, name) => setDriver(stage, name, false),
  wait() {},
  until() {},
};

function perform<Name extends ActionName>(stage: Stage, name: Name, value: ScenarioStep[Name]): void {
  if (value !== undefined) EFFECTS[name](stage, value);
}

const REACHED: Readonly<Record<NonNullable<Condition['is']>, (world: World, pod: Pod) => boolean>> = {
  mounted: (world, pod) => world.get(pod.worker) === 'synced' || world.get(pod.containersRun),
  running: (world, pod) => world.get(pod.containersRun),
  stopped: (world, pod) => hasStopped(world, pod) || (world.get(pod.api) === 'gone' && !world.get(pod.containersRun)),
  gone: (world, pod) => world.get(pod.api) === 'gone',
  cleaned: (world, pod) => world.get(pod.api) === 'gone' && !world.get(pod.directory),
};

/** A name means the pod that has it now, or else the last one that had it. */
function testOf(cast: Cast, faults: Faults, condition: Condition): (world: World) => boolean {
  const { pod: name, is } = condition;
  if (name === undefined || is === undefined) return (world) => faults.failedEnough(world, condition);
  const pods = namesakes(cast, name);
  return (world) => {
    const pod = pods.find((each) => isInApi(world, each)) ?? pods.findLast((each) => world.get(each.api) === 'gone');
    return pod !== undefined && REACHED[is](world, pod);
  };
}

function timingOf({ at, wait }: ScenarioStep): Timing {
  if (at !== undefined) return { at: readDuration(at) };
  return wait === undefined ? AT_ONCE : after(readDuration(wait), 0);
}

/** Steps with a time that are in the same queue keep their order. */
function queueOf(step: ScenarioStep): string | undefined {
  const pod = step.create ?? step.delete ?? step.forceDelete;
  if (pod !== undefined) return `pod ${pod.split('/').at(-1)}`;
  return (step.kubelet ?? step.reboot) && 'kubelet';
}

export interface Script {
  readonly actions: readonly Action[];
  /** For each step, whether it has been taken. */
  readonly taken: readonly Cell<boolean>[];
}

/**
 * The steps without a time run one after another. Those with a time run in the order of their times, and one that has
 * to wait for something holds up only the later ones about the same pod, or about the kubelet.
 */
export function scriptOf({ steps }: Scenario, cast: Cast, faults: Faults): Script {
  const all = steps.map((step, index) => {
    const made = cast.pods.find((pod) => pod.step === index);
    const tests = [step.when, step.until].flatMap((condition) => (condition ? testOf(cast, faults, condition) : []));
    const rivals = step.create === undefined ? [] : namesakes(cast, step.create);
    const isReady = (world: World) => tests.every((test) => test(world)) && !rivals.some((pod) => isInApi(world, pod));
    return { step, index, made, isReady, time: readDuration(step.at ?? ''), taken: cast.layout.flag('lasting') };
  });
  const untimed = all.filter(({ step }) => step.at === undefined);
  const timed = all.filter(({ step }) => step.at !== undefined).toSorted((a, b) => a.time - b.time);

  type Entry = (typeof all)[number];
  const earlierThan = (entry: Entry) => timed.slice(0, timed.indexOf(entry));
  const predecessor = new Map([
    ...untimed.map((entry, place) => [entry, untimed[place - 1]] as const),
    ...timed.map((entry) => {
      const queue = queueOf(entry.step);
      return [entry, earlierThan(entry).findLast(({ step }) => queue && queueOf(step) === queue)] as const;
    }),
  ]);
  const canGo = (world: World, entry: Entry) => {
    const before = predecessor.get(entry);
    return !world.get(entry.taken) && (!before || world.get(before.taken)) && entry.isReady(world);
  };

  const actions = all.map((entry): Action => {
    const { step, index, made, taken } = entry;
    // Nearest first, as that is nearly always the one that is still to come.
    const earlier = step.at === undefined ? [] : earlierThan(entry).reverse();
    return {
      id: `step ${index}`,
      timing: timingOf(step),
      enabled: (world) => canGo(world, entry) && !earlier.some((other) => canGo(world, other)),
      run(world, witness) {
        world.set(taken, true);
        witness.stepped(index);
        for (const name of ACTION_NAMES) perform({ world, witness, cast, faults, made }, name, step[name]);
      },
    };
  });
  return { actions, taken: all.map(({ taken }) => taken) };
}
