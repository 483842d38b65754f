import { each, lastAtMost } from '../events/columns.ts';
import type { EventType } from '../events/event-types.ts';
import { typeSet } from '../events/type-set.ts';
import { type Deduction, type Signal, signalOf } from '../machines/signals.ts';
import type { Run } from '../timeline/timeline-data.ts';
import type { DeviceDraft, MountDraft, PodDraft } from './drafts.ts';
import { Foresight } from './foresight.ts';
import { leavesDirectory } from './plugins.ts';
import type { History } from './recorder.ts';
import type { Script } from './script.ts';
import { World } from './world.ts';

/** Lines about a pod that speak for all its volumes. */
const FOR_ALL_VOLUMES = typeSet(
  'pod.running',
  'waitMount.succeeded',
  'pod.removed',
  'pod.pathsCleaned',
  'orphan.cleaned',
);
const IN_ACTUAL_STATE: ReadonlySet<string> = new Set(['attached', 'mounted', 'uncertain']);
const NOT_YET_MOUNTED: ReadonlySet<string> = new Set(['pending', 'attached', 'uncertain']);

interface Due {
  readonly time: number;
  readonly event: number;
  readonly mount: MountDraft;
  readonly signal: Deduction;
}

/** Sends each event to the machines that it concerns. */
export function play(script: Script): History {
  return new Player(script).play();
}

class Player {
  private readonly world: World;
  private readonly foresight: Foresight;
  private readonly unused: ReadonlySet<number>;
  /** Deductions that take effect later, soonest last. */
  private readonly due: Due[] = [];
  private readonly begun = new Set<Run>();
  /** The time of each node's last line. */
  private readonly ends = new Map<string | null, number>();
  private lastRun: Run | undefined;
  private readonly nodesSeen = new Set<string | null>();

  constructor(private readonly script: Script) {
    this.world = new World(script);
    this.foresight = new Foresight(script);
    this.unused = new Set(script.unused.map(({ mount }) => mount));
    for (const { node, end } of script.runs) this.ends.set(node, Math.max(end, this.ends.get(node) ?? 0));
  }

  play(): History {
    each(this.script.order, (index) => this.event(index));
    this.deduceUntil(Infinity);
    return this.world.finish();
  }

  private event(index: number): void {
    const { events, subjectOf, echoes, time, runs, runOf } = this.script;
    const now = time[index] ?? 0;
    const run = runs[runOf[index] ?? 0] as Run;
    if (this.due.length > 0) this.deduceUntil(now);
    const type = events.type(index);
    const subject = subjectOf[index];
    if (run !== this.lastRun && this.isNewProcess(run) && type !== 'kubelet.started') {
      this.world.begin(index, now, undefined, 'deduction');
      this.world.restart(run);
    }
    const echo = echoes.size > 0 && echoes.has(index);
    this.world.begin(index, now, subject, echo ? 'echo' : 'event');
    if (echo) return;
    const signal = signalOf(type, events.string(events.data.columns.text[index]));
    if (!subject) this.world.restart(run);
    else if (subject.kind === 'pod') this.podEvent(subject, type, signal, index);
    else if (subject.kind === 'device') this.deviceEvent(subject, signal);
    else this.mountEvent(subject, type, signal, index, run);
  }

  private isNewProcess(run: Run): boolean {
    this.lastRun = run;
    if (run.reporter !== 'kubelet' || this.begun.has(run)) return false;
    const follows = this.nodesSeen.has(run.node);
    this.begun.add(run);
    this.nodesSeen.add(run.node);
    return follows;
  }

  private podEvent(pod: PodDraft, type: EventType, signal: Signal, index: number): void {
    this.world.send(pod, signal);
    if (type === 'pod.added') this.arrive(pod, index);
    if (!this.script.events.is(index, FOR_ALL_VOLUMES)) return;
    for (const mount of pod.mounts) {
      // After a restart, PLEG reports the containers that were running all along.
      const isOldNews = type === 'pod.running' && this.foresight.hasYetToMount(mount, index);
      if (!isOldNews && !this.unused.has(mount.id)) this.world.send(mount, signal);
      this.release(mount.device);
    }
  }

  private deviceEvent(device: DeviceDraft, signal: Signal): void {
    this.world.send(device, signal);
    if (signal !== 'volume.detached') return;
    for (const mount of this.world.usersOf(device)) {
      if (this.world.snapshot(mount).state !== 'pending') this.world.send(mount, signal);
    }
  }

  private mountEvent(mount: MountDraft, type: EventType, signal: Signal, index: number, run: Run): void {
    const { world } = this;
    const { device, pod } = mount;
    this.foresight.passed(mount, index);
    world.send(mount, type === 'unmount.started' && mount.block ? 'deduced.unmapping' : signal);
    world.send(pod, signal);
    // Such a volume is verified only once, when its pod arrives: a restart would have reconstructed it.
    if (type === 'verify.started' && !device && leavesDirectory(mount.plugin)) this.arrive(pod, index);
    if (device) {
      if (this.script.events.info(index).scope !== 'mount') world.touch(device);
      world.send(device, signal);
      if (type === 'verify.succeeded') this.attachWaiting(device);
      if (type === 'desired.removed') this.release(device);
    }
    if (run.reporter === 'kubelet' && run.verbosity === 0) this.expectSilence(mount, index, run);
  }

  private arrive(pod: PodDraft, index: number): void {
    for (const mount of pod.mounts) {
      if (this.world.snapshot(mount).state !== 'unknown') continue;
      const attached = mount.device !== null && IN_ACTUAL_STATE.has(this.world.snapshot(mount.device).state);
      const signal = this.foresight.onArrival(mount, attached, index);
      if (signal) this.world.send(mount, signal);
      if (signal && mount.device) this.world.send(mount.device, signal);
    }
  }

  private attachWaiting(device: DeviceDraft): void {
    for (const mount of this.world.usersOf(device)) {
      if (this.world.snapshot(mount).state === 'pending') this.world.send(mount, 'deduced.attached');
    }
  }

  /** A device that never reached the actual state gets no line when its last pod goes. */
  private release(device: DeviceDraft | null): void {
    if (!device || this.world.snapshot(device).state !== 'pending') return;
    if (this.world.usersOf(device).length === 0) this.world.send(device, 'deduced.unlogged');
  }

  private expectSilence(mount: MountDraft, index: number, run: Run): void {
    const deduced = this.foresight.afterSilentAttempt(mount, index, this.world.snapshot(mount).state === 'uncertain');
    // Up to the log's end, the state is still the present one.
    if (!deduced || deduced.time >= (this.ends.get(run.node) ?? 0) || this.script.events.at(index) === null) return;
    const place = lastAtMost(this.due.length, (k) => -(this.due[k]?.time ?? 0), -deduced.time - 1) + 1;
    this.due.splice(place, 0, { ...deduced, event: index, mount });
  }

  private deduceUntil(now: number): void {
    for (let next = this.due.at(-1); next && next.time <= now; next = this.due.at(-1)) {
      const { event, time, mount, signal } = next;
      this.due.pop();
      const { state, operation } = this.world.snapshot(mount);
      if (!NOT_YET_MOUNTED.has(state) && (state !== 'unknown' || operation === 'idle')) continue;
      this.world.begin(event, time, mount, 'deduction');
      this.world.send(mount, signal);
      if (mount.pod.mounts.every((other) => !NOT_YET_MOUNTED.has(this.world.snapshot(other).state))) {
        this.world.send(mount.pod, 'deduced.unlogged');
      }
    }
  }
}
