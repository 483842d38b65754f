import { type KubeletOptions, rulesBetween } from '../behaviour/kubelet.ts';
import { formatVersion, parseVersion, readVersion, type Version } from '../behaviour/version.ts';
import type { EventList } from '../events/event-list.ts';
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
  const all: Clues[] = [];
  const byNode = nodes.names.map(() => new Map<number, number>());
  const latest = nodes.names.map(() => 0);
  const runOf = new Uint32Array(events.length);
  for (let position = 0; position < order.length; position++) {
    const index = order[position] ?? 0;
    const node = nodes.nodeOf[index] ?? 0;
    const reporter = events.reporter(index) === 'kubelet' ? 'kubelet' : 'other';
    // A line that has lost its header belongs to the process before it.
    const pid = reporter === 'kubelet' ? events.data.columns.pid[index] || (latest[node] ?? 0) : -1;
    if (reporter === 'kubelet') latest[node] = pid;
    let run = byNode[node]?.get(pid);
    const earlier = run === undefined ? undefined : all[run];
    // A JSON log has no process ids, and in a container each start can get the same one.
    if (run === undefined || (earlier?.busy && events.type(index) === 'kubelet.started')) {
      const known = earlier ?? { node, reporter, stated: null, oldest: 0, newest: LAST_MINOR, verbosity: 0, end: 0 };
      run = all.push({ ...known, busy: false }) - 1;
      byNode[node]?.set(pid, run);
    }
    runOf[index] = run;
    const clues = all[run];
    if (clues) learn(clues, events, index, time[index] ?? 0);
  }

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

function learn(clues: Clues, events: EventList, index: number, time: number): void {
  // Where lines have no times, their places a second apart say nothing of how long the log is.
  if (events.at(index) !== null) clues.end = time;
  const type = events.type(index);
  clues.busy ||= events.info(index).scope !== 'fact' && type !== 'kubelet.started';
  if (events.info(index).scope !== 'fact') return;
  switch (type) {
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
