import type { Timeline } from '@mountscope/core';

/** Works something out once for each timeline, when it is first asked for. */
export function perTimeline<T extends object>(compute: (timeline: Timeline) => T): (timeline: Timeline) => T {
  const known = new WeakMap<Timeline, T>();
  return (timeline) => {
    const value = known.get(timeline) ?? compute(timeline);
    known.set(timeline, value);
    return value;
  };
}
