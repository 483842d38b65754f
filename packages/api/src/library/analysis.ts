import type { Report } from './report.ts';

/** What a log, or a simulated run, comes to. */
export interface Analysis {
  /** The states at the end, and the findings, worst first: what `mountscope analyze --json` prints. */
  readonly report: Report;
  /**
   * The states and the findings as they stood at a moment.
   *
   * @param time A `Date`, or an RFC 3339 time such as any in a report. Without a zone it is UTC.
   * @example
   * const { mounts } = analysis.at('2026-12-25T08:05:45.362644Z');
   */
  readonly at: (time: string | Date) => Report;
}
