import {
  type KubeletOptions,
  type ManifestDocument,
  type Manifests,
  NEWEST_VERSION,
  type NewEvent,
  type Recording,
  readManifests,
  replay,
  resolveKubelet,
  type Timeline,
} from '@mountscope/core';
import { type CollectedPart, EventCollector, INTEREST, manifestEvents } from '@mountscope/kubelet';
import { type Input, LogReader, type ReadOptions, type ReadPart } from '@mountscope/logs';
import { mountEvents } from '@mountscope/mounts';

export type AnalyzerOptions = KubeletOptions & Omit<ReadOptions, 'interest' | 'onRecord' | 'onDocument'>;

/** One part of a large log, read on another thread. `findCut` says where a log can be divided. */
export interface AnalyzerPart {
  readonly read: ReadPart | null;
  readonly collected: CollectedPart;
}

/** The way from bytes to a timeline. It can be asked for one at any moment, also while it is still reading. */
export class Analyzer {
  private readonly collector = new EventCollector();
  private readonly documents: ManifestDocument[] = [];
  private readonly reader: LogReader;

  constructor(private readonly options: AnalyzerOptions = {}) {
    // A wrong option is refused now, and not after a gigabyte has been read.
    resolveKubelet(options);
    this.reader = new LogReader({
      ...options,
      interest: INTEREST,
      onRecord: (record) => this.collector.record(record),
      onDocument: (document) => {
        if (!this.collector.document(document)) this.documents.push(document);
      },
    });
  }

  read(input: Input): Promise<void> {
    return this.reader.read(input);
  }

  /** What this analyzer has, having read one part of a log and nothing else. */
  part(): AnalyzerPart {
    return { read: this.reader.part(), collected: this.collector.part() };
  }

  /** Goes on with the next part of the log that was read last, as if it had read that too. */
  append({ read, collected }: AnalyzerPart): void {
    if (!read) return;
    const { file, lines } = this.reader.append(read);
    this.collector.append(collected, file, lines);
  }

  recording(): Recording {
    const read = this.reader.result();
    const { manifests, skipped } = readManifests(this.documents);
    const more = [...manifestEvents(manifests), ...this.containerEvents(manifests)];
    const { events, sources } = this.collector.result(read, more);
    const unread = skipped.map(({ file, line, why }) => ({ name: `${read.files[file]?.name}:${line}`, why }));
    return { events, manifests, sources: { ...sources, passedOver: [...sources.passedOver, ...unread] } };
  }

  timeline(): Timeline {
    return replay(this.recording(), this.options);
  }

  /** Without a version, only what holds both before and after the image volume fix is reported. */
  private containerEvents(manifests: Manifests): NewEvent[] {
    const kubernetes = this.options.kubernetes ?? this.collector.version();
    const kubelet = (version: string) => resolveKubelet({ ...this.options, kubernetes: version });
    if (kubernetes !== null) return mountEvents(manifests, kubelet(kubernetes));
    return mountEvents(manifests, kubelet(`1.${NEWEST_VERSION.minor}`), kubelet('1.31'));
  }
}
