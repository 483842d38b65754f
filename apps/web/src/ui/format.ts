import { formatMoment, type Moment } from '@mountscope/core';

const NUMBER = new Intl.NumberFormat('en');

export const formatCount = (count: number): string => NUMBER.format(count);

/** `1 pod`, `1,080 pods` */
export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `08:05:46.262926` in UTC, with that many decimals. */
export const formatClock = (at: Moment, decimals = 6): string =>
  formatMoment(at).slice(11, decimals === 0 ? 19 : 20 + decimals);

export const formatDay = (at: Moment): string => formatMoment(at).slice(0, 10);

export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

/** The last part of a path. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
