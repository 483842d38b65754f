import { type Duration, MILLISECOND, MINUTE, SECOND } from '@mountscope/core';

const UNITS: Readonly<Record<string, Duration>> = { h: 60 * MINUTE, m: MINUTE, s: SECOND, ms: MILLISECOND };

export const DURATION_PATTERN = /^(?:\d{1,9}(?:\.\d{1,6})?(?:ms|h|m|s)){1,4}$/;

/** Reads a duration as Go writes it: `500ms`, `20s`, `2m3s`. */
export function readDuration(text: string): Duration {
  const parts = [...text.matchAll(/([\d.]+)(ms|h|m|s)/g)];
  return Math.round(parts.reduce((sum, [, amount, unit = 's']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0));
}

/** The reverse of `readDuration`, exact to the microsecond. */
export function writeDuration(duration: Duration): string {
  const whole = Math.round(duration);
  const [minutes, seconds] = [Math.floor(whole / MINUTE), (whole % MINUTE) / SECOND];
  if (minutes === 0) return `${seconds}s`;
  return seconds === 0 ? `${minutes}m` : `${minutes}m${seconds}s`;
}
