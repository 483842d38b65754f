/** Microseconds since the epoch, UTC. */
export type Moment = number & { readonly unit?: 'moment' };
/** A length of time in microseconds. */
export type Duration = number & { readonly unit?: 'duration' };

export const MILLISECOND: Duration = 1000;
export const SECOND: Duration = 1_000_000;
export const MINUTE: Duration = 60_000_000;

/** A report has a million moments, but in few hours, and `Date` is slow. */
let lastHour = { number: Number.NaN, text: '' };
const padded = (count: number, digits: number): string[] =>
  Array.from({ length: count }, (_, value) => String(value).padStart(digits, '0'));
const [TWO_DIGITS, THREE_DIGITS] = [padded(60, 2), padded(1000, 3)];
const CLOCK = TWO_DIGITS.flatMap((minute) => TWO_DIGITS.map((second) => `${minute}:${second}.`));
const LAST_DIGITS = THREE_DIGITS.map((digits) => `${digits}Z`);

/** `2026-12-25T08:05:45.362644Z` */
export function formatMoment(at: Moment): string {
  const seconds = Math.floor(at / SECOND);
  const micros = (at - seconds * SECOND) | 0;
  const hour = Math.floor(seconds / 3600);
  if (hour !== lastHour.number)
    lastHour = { number: hour, text: new Date(hour * 3_600_000).toISOString().slice(0, -10) };
  const inHour = (seconds - hour * 3600) | 0;
  return lastHour.text + CLOCK[inHour] + THREE_DIGITS[(micros / 1000) | 0] + LAST_DIGITS[micros % 1000];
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
