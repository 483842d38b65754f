import { RECORDING_ELEMENT } from '@mountscope/export';
import { placeOf } from '../debugger/place.ts';
import type { DebuggerState } from '../debugger/store.ts';
import type { OpenLog } from '../session/session.ts';

/** An exported page is the debugger alone. */
export const hasOtherPages = (): boolean => document.getElementById(RECORDING_ELEMENT) === null;

let left: { readonly key: number; readonly place: URLSearchParams } | null = null;

/** Remembers where the user was in the open log. */
export function leave({ key }: OpenLog, state: DebuggerState): URLSearchParams {
  left = { key, place: placeOf(state.timeline, state) };
  return left.place;
}

export const wayBack = ({ key, path }: OpenLog): string => `#${path}${left?.key === key ? `?${left.place}` : ''}`;
