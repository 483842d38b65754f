import { useEffect, useState } from 'react';
import { useDebugger } from '../debugger/context.ts';
import type { LineRef } from './log-source.ts';

export const MOST_MATCHES = 5000;
const PAUSE = 200;

/** The lines that hold the text, once typing has paused and they are found. Null until then. */
export function useLogSearch(text: string): readonly LineRef[] | null {
  const log = useDebugger((state) => state.log);
  const [found, setFound] = useState<{ text: string; lines: readonly LineRef[] } | null>(null);
  useEffect(() => {
    if (text === '') return;
    const wanted = new AbortController();
    const timer = setTimeout(async () => {
      const lines = await log.search(text, MOST_MATCHES, wanted.signal);
      if (!wanted.signal.aborted) setFound({ text, lines });
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [log, text]);
  return found?.text === text ? found.lines : null;
}
