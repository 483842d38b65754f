import { coverageOf, type Timeline } from '@mountscope/core';
import { perTimeline } from '../debugger/per-timeline.ts';

export interface ComparedRun {
  /** A few words that can follow "In": `1.25`, `the log`, `the run before`. */
  readonly label: string;
  readonly timeline: Timeline;
}

export const isSimulated = (timeline: Timeline): boolean => timeline.data.sources.files[0]?.form === 'simulated';

export const coverage = perTimeline(coverageOf);
