import { filtered } from '../events/columns.ts';
import type { EventList } from '../events/event-list.ts';
import { EVENT_TYPES, type EventType } from '../events/event-types.ts';
import type { Draft } from './drafts.ts';

/** News even where the kubelet's log has other lines on the volume, as that log may be only an excerpt. */
const isTrouble = (type: EventType): boolean => EVENT_TYPES[type].outcome === 'failed' || type.startsWith('waitMount.');
const isControllers = (type: EventType): boolean => type.startsWith('attach.') || type.startsWith('detach.');

/** The Kubernetes Events that only repeat what a log says, more exactly and more often. */
export function findEchoes(
  events: EventList,
  order: Uint32Array,
  subjectOf: readonly (Draft | undefined)[],
): Set<number> {
  if (!events.hasFrom('event')) return new Set();
  const secondHand = filtered(order, (index) => events.reporter(index) === 'event');
  const ownerOf = (index: number): Draft | undefined => {
    const subject = subjectOf[index];
    return subject?.kind === 'mount' && isControllers(events.type(index)) ? (subject.device ?? subject) : subject;
  };
  const logged = new Map(Array.from(secondHand, (index) => [ownerOf(index), new Set<EventType>()]));
  for (const index of order) {
    const subject = subjectOf[index];
    if (!subject || events.reporter(index) === 'event' || events.reporter(index) === 'manifest') continue;
    logged.get(subject)?.add(events.type(index));
    if (subject.kind === 'mount') logged.get(subject.pod)?.add(events.type(index));
  }
  return new Set(
    secondHand.filter((index) => {
      const [type, types] = [events.type(index), logged.get(ownerOf(index))];
      return isTrouble(type) || isControllers(type) ? types?.has(type) : types?.size;
    }),
  );
}
