import { currentAddress } from '../router/address.ts';
import type { OpenLog } from '../session/session.ts';

let left: { readonly path: string; readonly key: number; readonly place: URLSearchParams } | null = null;

/** Notes the place at which the user leaves their log to read about it. */
export function leaveLog(open: OpenLog | null, place: URLSearchParams): void {
  if (open?.path === currentAddress().path) left = { path: open.path, key: open.key, place };
}

/** An `href` to the open log, at that place. */
export const wayBack = ({ path, key }: OpenLog): string =>
  left?.key === key && left.path === path ? `#${path}?${left.place}` : `#${path}`;
