import { isAtRest, type Kind, type Snapshots, snapshotOf } from '../machines/machines.ts';
import type { Signal } from '../machines/signals.ts';
import { type Steppers, steppersFor } from '../machines/stepper.ts';
import type { Run, StepRole } from '../timeline/timeline-data.ts';
import type { DeviceDraft, Draft, MountDraft } from './drafts.ts';
import { type History, Recorder } from './recorder.ts';
import type { Script } from './script.ts';

/** Every entity's machine at the present step of a replay. */
export class World {
  private readonly recorder: Recorder;
  private readonly steppers: readonly Steppers[];
  private readonly codes: Uint8Array;
  private run = 0;
  private now = 0;
  /** The entities that a restart would reset. */
  private readonly active = new Set<Draft>();
  /** For each entity, the run that last moved it. */
  private readonly movedIn: Int32Array;
  private readonly users = new Map<DeviceDraft, Set<MountDraft>>();
  private readonly restartedNodes = new Set<string | null>();

  constructor(private readonly script: Script) {
    this.recorder = new Recorder(script.entities.length, script.order.length);
    this.steppers = script.runs.map((run) => steppersFor(run.rules));
    this.movedIn = new Int32Array(script.entities.length).fill(-1);
    this.codes = new Uint8Array(script.entities.length);
  }

  begin(event: number, time: number, subject: Draft | undefined, role: StepRole): void {
    this.run = this.script.runOf[event] ?? 0;
    this.now = time;
    this.recorder.step(event, time, subject?.id ?? -1, this.run, role);
    if (subject) this.touch(subject);
  }

  snapshot<K extends Kind>(draft: { readonly kind: K; readonly id: number }): Snapshots[K] {
    return snapshotOf(draft.kind, this.codes[draft.id] ?? 0);
  }

  /** Puts the step on the entity's track, whether or not it changes anything. */
  touch(draft: Draft): void {
    this.recorder.change(draft.id, this.codes[draft.id] ?? 0, null);
  }

  send(draft: Draft, signal: Signal): void {
    const steppers = this.steppers[this.run];
    if (!steppers) return;
    const stepper = draft.kind === 'mount' ? steppers.mount : draft.kind === 'pod' ? steppers.pod : steppers.device;
    let code = this.codes[draft.id] ?? 0;
    // What is first met after a restart may have been on the disk before it.
    if (code === 0 && this.restartedNodes.has(this.script.runs[this.run]?.node ?? null)) {
      code = stepper.next(0, 'kubelet.started').to;
    }
    const { to, note, entered } = stepper.next(code, signal);
    if (to === code) return;
    this.codes[draft.id] = to;
    this.recorder.change(draft.id, to, entered && note);
    if (entered || this.movedIn[draft.id] !== this.run) this.keepTrack(draft, !isAtRest(stepper.snapshot(to).state));
  }

  /** The mounts that want or hold the device. */
  usersOf(device: DeviceDraft): readonly MountDraft[] {
    return [...(this.users.get(device) ?? [])];
  }

  restart(run: Run): void {
    this.restartedNodes.add(run.node);
    for (const draft of this.active) {
      const last = this.script.runs[this.movedIn[draft.id] ?? 0];
      // A process that goes on logging was not restarted: this is another node, with no name to tell it apart.
      const goesOn = last !== run && last?.reporter === 'kubelet' && last.end > this.now;
      if (last?.node !== run.node || goesOn) continue;
      this.send(draft, 'kubelet.started');
      this.active.delete(draft);
      this.movedIn[draft.id] = -1;
    }
  }

  finish(): History {
    return this.recorder.finish();
  }

  private keepTrack(draft: Draft, active: boolean): void {
    this.movedIn[draft.id] = this.run;
    if (active) this.active.add(draft);
    else this.active.delete(draft);
    if (draft.kind !== 'mount' || !draft.device) return;
    const users = this.users.get(draft.device) ?? new Set();
    if (active) this.users.set(draft.device, users.add(draft));
    else users.delete(draft);
  }
}
