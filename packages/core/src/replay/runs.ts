import { type KubeletOptions, rulesBetween } from '../behaviour/kubelet.ts';
import { formatVersion, parseVersion, readVersion, type Version } from '../behaviour/version.ts';
import { each } from '../events/columns.ts';
import type { EventList } from '../events/event-list.ts';
import { FACTS } from '../events/type-set.ts';
import type { Run } from '../timeline/timeline-data.ts';
import type { Nodes } from './nodes.ts';
import type { Ordering } from './order.ts';

/** Stands for any version to come. */
const LAST_MINOR = 999;

interface Clues {
  readonly node: number;
  readonly reporter: Run['reporter'];
  stated: Version | null;
  oldest: number;
  newest: number;
  verbosity: number;
  end: number;
  /** It has said something of a pod or a volume. */
  busy: boolean;
}

interface Runs {
  readonly runs: readonly Run[];
  /** For each event, its run. */
  readonly runOf: Uint32Array;
}

/** Splits each node's lines by process, since a restart can change the version and the verbosity. */
export function resolveRuns(events: EventList, { order, time }: Ordering, nodes: Nodes, options: KubeletOptions): Runs {
  const { all, runOf } = new Processes(events, time, nodes).split(order);
  const given = options.kubernetes === undefined ? null : parseVersion(options.kubernetes);
  const stating = all.filter((clues) => clues.stated);
  const runs = all.map((clues): Run => {
    const fits = (version: Version | null) => version && version.minor >= clues.oldest && version.minor <= clues.newest;
    const version =
      given ?? clues.stated ?? stating.find((other) => other.node === clues.node && fits(other.stated))?.stated ?? null;
    const contradictory = clues.oldest > clues.newest;
    const oldest = version ?? { minor: contradictory ? 0 : clues.oldest, patch: 0 };
    const newest = version ?? { minor: contradictory ? LAST_MINOR : clues.newest, patch: 99 };
    return {
      node: nodes.names[clues.node] ?? null,
      reporter: clues.reporter,
      end: clues.end,
      kubernetes: version && formatVersion(version),
      oldestMinor: oldest.minor,
      newestMinor: newest.minor,
      verbosity: clues.verbosity,
      rules: rulesBetween(oldest, newest, options),
    };
  });
  return { runs, runOf };
}

class Processes {
  private readonly all: Clues[] = [];
  private readonly runOf: Uint32Array;
  /** For each node, the run of each process id, which is -1 for all that are no kubelet. */
  private readonly byNode: Map<number, number>[];
  /** For each node, the process id of its last kubelet line. */
  private readonly latest: Float64Array;

  constructor(
    private readonly events: EventList,
    private readonly time: Float64Array,
    private readonly nodes: Nodes,
  ) {
    this.runOf = new Uint32Array(events.length);
    this.byNode = nodes.names.map(() => new Map());
    this.latest = new Float64Array(nodes.names.length);
  }

  split(order: Uint32Array): { readonly all: readonly Clues[]; readonly runOf: Uint32Array } {
    each(order, (index) => this.take(index));
    return { all: this.all, runOf: this.runOf };
  }

  private take(index: number): void {
    const { events } = this;
    const node = this.nodes.nodeOf[index] ?? 0;
    const isKubelet = events.reporter(index) === 'kubelet';
    // A line that has lost its header belongs to the process before it.
    const pid = isKubelet ? events.data.columns.pid[index] || (this.latest[node] ?? 0) : -1;
    if (isKubelet) this.latest[node] = pid;
    const starts = events.type(index) === 'kubelet.started';
    let run = this.byNode[node]?.get(pid);
    // A JSON log has no process ids, and in a container each start can get the same one.
    if (run === undefined || (starts && this.all[run]?.busy)) run = this.begin(node, pid, run);
    this.runOf[index] = run;
    const clues = this.all[run] as Clues;
    // Where lines have no times, their places a second apart say nothing of how long the log is.
    if (!Number.isNaN(events.data.columns.at[index])) clues.end = this.time[index] ?? 0;
    if (events.is(index, FACTS)) learn(clues, events, index);
    else clues.busy ||= !starts;
  }

  private begin(node: number, pid: number, earlier: number | undefined): number {
    const { stated = null, oldest = 0, newest = LAST_MINOR, verbosity = 0, end = 0 } = this.all[earlier ?? -1] ?? {};
    const reporter = pid < 0 ? 'other' : 'kubelet';
    const run = this.all.push({ node, reporter, stated, oldest, newest, verbosity, end, busy: false }) - 1;
    this.byNode[node]?.set(pid, run);
    return run;
  }
}

function learn(clues: Clues, events: EventList, index: number): void {
  switch (events.type(index)) {
    case 'kubelet.version':
      clues.stated = readVersion(events.text('text', index) ?? '') ?? clues.stated;
      break;
    case 'kubelet.atLeast':
      clues.oldest = Math.max(clues.oldest, events.count(index) ?? 0);
      break;
    case 'kubelet.atMost':
      clues.newest = Math.min(clues.newest, events.count(index) ?? LAST_MINOR);
      break;
    case 'kubelet.verbosity':
      clues.verbosity = Math.max(clues.verbosity, events.count(index) ?? 0);
      break;
  }
}
