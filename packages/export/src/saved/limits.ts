/** What an export refuses. docs/sharing.md states the same figures. */
export const EXPORT_LIMITS = {
  events: 400_000,
  /** Characters in all the lines that are kept, and again in all the events. Both must fit in one string. */
  characters: 200_000_000,
  /** A longer line is cut. */
  lineLength: 16_000,
  notes: 1000,
  noteLength: 2000,
} as const;

export const TOO_LARGE_ADVICE = 'choose a pod or a shorter time span';
