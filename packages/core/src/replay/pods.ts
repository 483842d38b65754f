import { filtered } from '../events/columns.ts';
import type { EventList } from '../events/event-list.ts';
import { append, type PodDraft, podDraft } from './drafts.ts';
import type { Nodes } from './nodes.ts';
import type { Ordering } from './order.ts';
import { advance, type Incarnation, PodNames } from './pod-names.ts';

/** For each event, its pod. A pod is a node and a UID. */
export function resolvePods(events: EventList, ordering: Ordering, nodes: Nodes): (PodDraft | undefined)[] {
  const resolver = new PodResolver(events, ordering, nodes);
  resolver.byUid();
  resolver.byName();
  resolver.byFile();
  return resolver.incarnationOf.map((incarnation) => incarnation?.pod);
}

class PodResolver {
  readonly incarnationOf: (Incarnation | undefined)[];
  private readonly uids = new Map<number, Incarnation[]>();
  private readonly names = new PodNames();

  constructor(
    private readonly events: EventList,
    private readonly ordering: Ordering,
    private readonly nodes: Nodes,
  ) {
    this.incarnationOf = new Array(events.length).fill(undefined);
  }

  /** The kubelet's lines go first: they settle which node has the pod, which others may not say. */
  byUid(): void {
    const { podUid } = this.events.data.columns;
    const later: number[] = [];
    for (let position = 0; position < this.ordering.order.length; position++) {
      const index = this.ordering.order[position] ?? 0;
      if (!podUid[index]) continue;
      if (this.events.reporter(index) === 'kubelet') this.tieByUid(index);
      else later.push(index);
    }
    for (const index of later) this.tieByUid(index);
    for (const incarnation of [...this.uids.values()].flat()) if (incarnation.pod.name) this.names.add(incarnation);
  }

  byName(): void {
    const { podUid, podName, namespace } = this.events.data.columns;
    for (let position = 0; position < this.ordering.order.length; position++) {
      const index = this.ordering.order[position] ?? 0;
      const type = this.events.type(index);
      const name = podName[index];
      if (name && !podUid[index]) {
        const fits = (pod: PodDraft) =>
          this.mayBeOn(pod, index) && (!pod.namespace || !namespace[index] || pod.namespace === namespace[index]);
        const found = this.names.find(type, this.ordering.time[index] ?? 0, name, fits);
        const incarnation = this.tie(index, found ?? this.create(index));
        if (!found) this.names.add(incarnation);
      }
      const incarnation = this.incarnationOf[index];
      if (incarnation) advance(incarnation, type);
    }
  }

  /** Pasted Event messages name no pod. They are about the one pod that the paste names, if it names just one. */
  byFile(): void {
    const { file, uniqueName } = this.events.data.columns;
    const podless = filtered(this.ordering.order, (index) => {
      if (this.incarnationOf[index]) return false;
      const { scope } = this.events.info(index);
      const needsPod =
        scope === 'mount' || scope === 'pod' || (scope !== 'node' && scope !== 'fact' && !uniqueName[index]);
      return needsPod && this.events.reporter(index) !== 'controller';
    });
    if (podless.length === 0) return;
    const only = new Map<number, Incarnation | null>();
    this.incarnationOf.forEach((incarnation, index) => {
      const own = file[index] ?? 0;
      if (incarnation) only.set(own, only.has(own) && only.get(own) !== incarnation ? null : incarnation);
    });
    const nameless = new Map<number, Incarnation>();
    for (const index of podless) {
      const own = file[index] ?? 0;
      const incarnation = only.get(own) ?? nameless.get(own) ?? this.create(index);
      nameless.set(own, this.tie(index, incarnation));
    }
  }

  private tieByUid(index: number): void {
    const uid = this.events.data.columns.podUid[index] ?? 0;
    const known = this.uids.get(uid);
    const first = known?.[0];
    const found =
      (first?.pod.node === this.nodes.nodeOf[index]
        ? first
        : known?.find(({ pod }) => pod.node === this.nodes.nodeOf[index])) ??
      known?.find(({ pod }) => this.mayBeOn(pod, index));
    const incarnation = this.tie(index, found ?? this.create(index));
    if (!found) append(this.uids, uid, incarnation);
    if (this.events.reporter(index) === 'kubelet') incarnation.last = this.ordering.time[index] ?? 0;
  }

  private mayBeOn(pod: PodDraft, index: number): boolean {
    const node = this.nodes.nodeOf[index];
    return pod.node === node || (this.events.reporter(index) !== 'kubelet' && (!node || !pod.node));
  }

  private create(index: number): Incarnation {
    const time = this.ordering.time[index] ?? 0;
    const pod = podDraft(this.nodes.nodeOf[index] ?? 0, this.events.data.columns.podUid[index] ?? 0);
    return { pod, first: time, last: time, stage: 'live' };
  }

  private tie(index: number, incarnation: Incarnation): Incarnation {
    const { podName, namespace } = this.events.data.columns;
    incarnation.pod.name ||= podName[index] ?? 0;
    incarnation.pod.namespace ||= namespace[index] ?? 0;
    this.incarnationOf[index] = incarnation;
    return incarnation;
  }
}
