import { type ReactNode, useRef } from 'react';
import { useKeys } from '../../debugger/use-keys.ts';
import { usePlayback } from '../../debugger/use-playback.ts';

/** Holds a debugger's panels, and gives them its keys while the focus is among them. */
export function DebuggerStage({ children }: { readonly children: ReactNode }) {
  const root = useRef<HTMLElement>(null);
  useKeys(root, 'focus');
  usePlayback();
  return (
    <section ref={root} className="stage" aria-label="Stage">
      {children}
    </section>
  );
}
