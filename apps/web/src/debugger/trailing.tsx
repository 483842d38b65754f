import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { createStore } from 'zustand';
import { ShownContext, useDebuggerStore } from './context.ts';
import { podOf } from './relations.ts';
import type { DebuggerState } from './store.ts';

const podSought = ({ timeline, sought }: DebuggerState) => sought && podOf(timeline, sought.entity);

/** The lanes have to show another time or another pod. */
const isJump = (before: DebuggerState, after: DebuggerState): boolean =>
  before.view !== after.view || podSought(before) !== podSought(after);

/** After a jump the lanes take a whole frame to draw. The panels inside this follow in the next, so that none is late. */
export function Trailing({ children }: { readonly children: ReactNode }) {
  const store = useDebuggerStore();
  const shown = useMemo(() => createStore(() => store.getState()), [store]);
  useLayoutEffect(() => {
    let frame: number | null = null;
    const catchUp = () => {
      frame = null;
      shown.setState(store.getState(), true);
    };
    catchUp();
    return store.subscribe((after, before) => {
      if (after.timeline !== before.timeline || (frame === null && !isJump(before, after))) catchUp();
      else frame ??= requestAnimationFrame(() => setTimeout(catchUp));
    });
  }, [store, shown]);
  return <ShownContext value={shown}>{children}</ShownContext>;
}
