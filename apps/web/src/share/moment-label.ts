import type { Moment, Timeline } from '@mountscope/core';
import { isTimed } from '../debugger/span.ts';
import { formatClock } from '../ui/format.ts';

/** The time of day, or the step where the input has no times. */
export const momentLabel = (timeline: Timeline, at: Moment): string =>
  isTimed(timeline) ? formatClock(at, 3) : `step ${timeline.stepAt(at) + 1}`;
