import type { KubeletOptions } from '../behaviour/kubelet.ts';
import { each, filtered } from '../events/columns.ts';
import type { EventList } from '../events/event-list.ts';
import { FACTS } from '../events/type-set.ts';
import type { Recording } from '../recording.ts';
import { MINUTE } from '../time.ts';
import type { Entity } from '../timeline/entities.ts';
import type { Run, TimelineData } from '../timeline/timeline-data.ts';
import { attributeFailures, restoreStarts } from './attempts.ts';
import type { Draft } from './drafts.ts';
import { findEchoes } from './echoes.ts';
import { resolveNodes } from './nodes.ts';
import { orderEvents } from './order.ts';
import { isInlineOnly } from './plugins.ts';
import { resolvePods } from './pods.ts';
import { resolveRuns } from './runs.ts';
import { resolveVolumes } from './volumes.ts';

/** The events in their true order, each tied to its entity. The arrays other than `order` go by event index. */
export interface Script {
  readonly events: EventList;
  /** The events that become steps. */
  readonly order: Uint32Array;
  readonly time: Float64Array;
  readonly subjectOf: readonly (Draft | undefined)[];
  readonly runOf: Uint32Array;
  readonly runs: readonly Run[];
  readonly echoes: ReadonlySet<number>;
  readonly entities: readonly Entity[];
  readonly unused: TimelineData['unused'];
}

/** Settles who and when. Some lines can be tied to their volume only by a later one, so this is a pass of its own. */
export function scriptOf({ events, sources }: Recording, options: KubeletOptions): Script {
  const ordering = orderEvents(events, sources.files);
  const nodes = resolveNodes(events, sources.files);
  const { runs, runOf } = resolveRuns(events, ordering, nodes, options);
  const { subjectOf, unused } = resolveVolumes(events, ordering, nodes, resolvePods(events, ordering, nodes));
  attributeFailures(events, ordering, subjectOf);
  const order = stepsAmong(restoreStarts(events, ordering, subjectOf, runOf), events, ordering.time, subjectOf);

  const drafts: Draft[] = [];
  const enrol = (draft: Draft | null | undefined): void => {
    if (!draft || draft.id >= 0) return;
    if (draft.kind === 'mount') [draft.pod, draft.device].forEach(enrol);
    draft.id = drafts.push(draft) - 1;
  };
  each(order, (index) => enrol(subjectOf[index]));

  return {
    events,
    order,
    time: ordering.time,
    subjectOf,
    runOf,
    runs,
    echoes: findEchoes(events, order, subjectOf),
    entities: drafts.map((draft) => entityOf(draft, events, nodes.names)),
    unused: [...unused].map(([mount, event]) => ({ mount: mount.id, event })),
  };
}

/** Facts are no steps. Nor is each repeat of "some volumes have not been cleaned up", which comes every 100 ms. */
function stepsAmong(
  order: Uint32Array,
  events: EventList,
  time: Float64Array,
  subjectOf: Script['subjectOf'],
): Uint32Array {
  const lastComplaint = new Map<Draft, number>();
  return filtered(order, (index) => {
    const subject = subjectOf[index];
    if (!subject || events.is(index, FACTS)) return events.info(index).scope === 'node';
    if (events.type(index) !== 'pod.volumesRemain') return true;
    const now = time[index] ?? 0;
    const isNews = now - (lastComplaint.get(subject) ?? -Infinity) >= MINUTE;
    if (isNews) lastComplaint.set(subject, now);
    return isNews;
  });
}

function entityOf(draft: Draft, events: EventList, nodes: readonly (string | null)[]): Entity {
  const { id } = draft;
  if (draft.kind === 'mount') {
    const { plugin, block } = draft;
    const inline = isInlineOnly(plugin);
    return {
      kind: 'mount',
      id,
      pod: draft.pod.id,
      device: draft.device?.id ?? null,
      volume: events.string(draft.volume || (inline ? draft.specName : 0)),
      specName: events.string(draft.specName || (inline ? draft.volume : 0)),
      uniqueName: events.string(draft.uniqueName),
      plugin,
      block,
    };
  }
  const node = nodes[draft.node] ?? null;
  const mounts = draft.mounts.map((mount) => mount.id);
  if (draft.kind === 'device') {
    return {
      kind: 'device',
      id,
      node,
      specName: events.string(draft.specName),
      uniqueName: events.string(draft.uniqueName),
      mounts,
    };
  }
  const uid = events.string(draft.uid);
  const name = events.string(draft.name);
  const namespace = events.string(draft.namespace);
  return { kind: 'pod', id, node, uid, name, namespace, mounts };
}
