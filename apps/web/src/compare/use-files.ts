import { useEffect } from 'react';
import { useSession } from '../session/session.ts';
import type { Source } from '../session/source.ts';

/** Has what is dropped or pasted on the page come here, so that it does not take the place of the open log. */
export function useFiles(taker: (sources: readonly Source[]) => void): void {
  useEffect(() => {
    useSession.setState({ taker });
    return () => useSession.setState({ taker: null });
  }, [taker]);
}
