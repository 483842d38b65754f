import { useEffect, useState } from 'react';
import { type Loaded, PENDING } from '../play/use-run.ts';
import { startReading } from '../workspace/reading.ts';
import type { Source } from '../workspace/source.ts';

/** Reads a log beside the open one, for its timeline alone. It reads again whenever `sources` is another list. */
export function useLog(sources: readonly Source[] | null): Loaded {
  const [last, setLast] = useState<Loaded & { sources: readonly Source[] }>();
  useEffect(() => {
    if (!sources) return;
    const finish = (loaded: Loaded) => {
      reading.close();
      setLast({ ...loaded, sources });
    };
    const reading = startReading(
      sources,
      {},
      {
        onProgress: () => undefined,
        onTimeline: (timeline) => finish({ timeline, error: null }),
        onFailure: (error) => finish({ timeline: null, error }),
      },
    );
    return () => reading.close();
  }, [sources]);
  return last?.sources === sources ? last : PENDING;
}
