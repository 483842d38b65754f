/** Microseconds since the epoch, UTC. */
export type Moment = number & { readonly unit?: 'moment' };
/** A length of time in microseconds. */
export type Duration = number & { readonly unit?: 'duration' };

export const MILLISECOND: Duration = 1000;
export const SECOND: Duration = 1_000_000;
export const MINUTE: Duration = 60_000_000;

/** A report has a million moments, but on few days, and `Date` is slow. */
let lastDay = { number: Number.NaN, text: '' };
const padded = (count: number, digits: number): string[] =>
  Array.from({ length: count }, (_, value) => String(value).padStart(digits, '0'));
const [TWO_DIGITS, THREE_DIGITS] = [padded(60, 2), padded(1000, 3)];

/** `2026-12-25T08:05:45.362644Z` */
export function formatMoment(at: Moment): string {
  const seconds = Math.floor(at / SECOND);
  const micros = Math.floor(at - seconds * SECOND);
  const day = Math.floor(seconds / 86_400);
  if (day !== lastDay.number) lastDay = { number: day, text: new Date(day * 86_400_000).toISOString().slice(0, -13) };
  const inDay = seconds - day * 86_400;
  const time = `${TWO_DIGITS[Math.floor(inDay / 3600)]}:${TWO_DIGITS[Math.floor(inDay / 60) % 60]}:${TWO_DIGITS[inDay % 60]}`;
  return `${lastDay.text}${time}.${THREE_DIGITS[Math.floor(micros / 1000)]}${THREE_DIGITS[micros % 1000]}Z`;
}

/** Times that are read one after another mostly share their minute. */
let lastMinute = { day: '', minute: '', zone: '', millis: Number.NaN };

/** Reads an RFC 3339 time, keeping its microseconds. A time without a zone is UTC. Null if it is no such time. */
export function parseMoment(text: string): Moment | null {
  const match = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.(\d{1,9}))? ?(Z|[+-]\d\d:?\d\d)?$/.exec(text.trim());
  if (!match) return null;
  const [, day = '', minute = '', second = ':00', fraction = '', zone = 'Z'] = match;
  if (day !== lastMinute.day || minute !== lastMinute.minute || zone !== lastMinute.zone) {
    lastMinute = {
      day,
      minute,
      zone,
      millis: Date.parse(`${day}T${minute}:00${zone.replace(/^([+-]\d\d):?/, '$1:')}`),
    };
  }
  const seconds = Number(second.slice(1));
  if (Number.isNaN(lastMinute.millis) || seconds > 59) return null;
  return lastMinute.millis * 1000 + seconds * SECOND + Number(fraction.padEnd(6, '0').slice(0, 6));
}

/** A duration to about three figures: `340 µs`, `12 ms`, `4.2 s`, `2 min 3 s`, `5 h 10 min`. */
export function formatDuration(duration: Duration): string {
  if (duration < MILLISECOND) return `${Math.round(duration)} µs`;
  if (duration < 999.5 * MILLISECOND) return `${Math.round(duration / MILLISECOND)} ms`;
  if (duration < 9.95 * SECOND) return `${(duration / SECOND).toFixed(1).replace('.0', '')} s`;
  const seconds = Math.round(duration / SECOND);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return twoUnits(seconds, 60, 'min', 's');
  if (seconds < 86_400) return twoUnits(Math.floor(seconds / 60), 60, 'h', 'min');
  return twoUnits(Math.floor(seconds / 3600), 24, 'd', 'h');
}

function twoUnits(amount: number, ratio: number, large: string, small: string): string {
  const rest = amount % ratio;
  return `${Math.floor(amount / ratio)} ${large}${rest === 0 ? '' : ` ${rest} ${small}`}`;
}
