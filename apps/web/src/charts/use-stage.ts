import { useEffect, useState } from 'react';

const PAUSE_MILLISECONDS = 30;

/** Counts from 0 to `last` while `going`, a frame or two apart. recharts draws in one task all that it is given at once. */
export function useStage(last: number, going = true): number {
  const [stage, setStage] = useState(0);
  useEffect(() => {
    if (!going || stage === last) return;
    const timer = setTimeout(setStage, PAUSE_MILLISECONDS, stage + 1);
    return () => clearTimeout(timer);
  }, [going, stage, last]);
  return stage;
}
