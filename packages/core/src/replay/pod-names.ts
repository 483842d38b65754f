import { lastAtMost } from '../events/columns.ts';
import type { EventType } from '../events/event-types.ts';
import { SECOND } from '../time.ts';
import { append, type PodDraft } from './drafts.ts';

/** One UID's time under a name. */
export interface Incarnation {
  readonly pod: PodDraft;
  first: number;
  last: number;
  /** How far it has come, as the lines are walked in order. */
  stage: 'live' | 'stopping' | 'removed';
}

const STOPPING: ReadonlySet<EventType> = new Set([
  'pod.deleted',
  'pod.terminating',
  'pod.terminated',
  'unmount.started',
]);
const ABOUT_THE_END: ReadonlySet<EventType> = new Set([
  'waitUnmount.started',
  'waitUnmount.succeeded',
  'waitUnmount.failed',
  'pod.volumesRemain',
]);
const ABOUT_THE_START: ReadonlySet<EventType> = new Set([
  'desired.added',
  'desired.refused',
  'desired.skipped',
  'waitMount.started',
  'waitMount.succeeded',
]);
/** Lines about one thing that different loops write lie this close together. */
const NEAR = 5 * SECOND;

/** Tells which UID a line means that gives only the pod's name. Names come back, and two pods of one name can overlap. */
export class PodNames {
  private readonly byName = new Map<number, Incarnation[]>();

  /** In the order of `first`. */
  add(incarnation: Incarnation): void {
    const others = this.byName.get(incarnation.pod.name);
    if (others)
      others.splice(lastAtMost(others.length, (k) => others[k]?.first ?? 0, incarnation.first) + 1, 0, incarnation);
    else append(this.byName, incarnation.pod.name, incarnation);
  }

  all(name: number): readonly Incarnation[] {
    return this.byName.get(name) ?? [];
  }

  find(type: EventType, time: number, name: number, fits: (pod: PodDraft) => boolean): Incarnation | undefined {
    const all = this.all(name);
    const position = lastAtMost(all.length, (k) => all[k]?.first ?? 0, time);
    const current = nearest(all, position, -1, fits);
    const present = current < 0 ? undefined : all[current];
    const next = all[nearest(all, position + 1, 1, fits)];
    if (!present) return begin(next, time);
    if (type === 'pod.added') {
      // After a restart the kubelet adds the pods that it had before once more.
      const goesOn = present.stage !== 'removed' && (!next || (present.last > time && next.first - time > NEAR));
      return goesOn ? present : begin(next, time);
    }
    if (ABOUT_THE_START.has(type) && present.stage !== 'live' && next && next.first - time < NEAR) return next;
    if (present.stage !== 'live' || !ABOUT_THE_END.has(type)) return present;
    const older = all[nearest(all, current - 1, -1, fits)];
    return older && older.stage !== 'live' && older.last > time - NEAR ? older : present;
  }
}

export function advance(incarnation: Incarnation, type: EventType): void {
  if (type === 'pod.removed') incarnation.stage = 'removed';
  else if (incarnation.stage === 'live' && STOPPING.has(type)) incarnation.stage = 'stopping';
}

/** The first position that fits, walking in one direction; beyond the end if none does. */
function nearest(all: readonly Incarnation[], from: number, step: number, fits: (pod: PodDraft) => boolean): number {
  let k = from;
  while (k >= 0 && k < all.length && !fits((all[k] as Incarnation).pod)) k += step;
  return k;
}

function begin(incarnation: Incarnation | undefined, time: number): Incarnation | undefined {
  if (incarnation) incarnation.first = time;
  return incarnation;
}
