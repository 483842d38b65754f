import { useEffect, useMemo, useState } from 'react';
import { useDebugger } from '../debugger/context.ts';
import { cacheOf } from './line-cache.ts';
import { type LogRows, linesAround, pageOf } from './log-rows.ts';

/** After this long, empty rows are better than the wrong ones. */
const PATIENCE_MILLISECONDS = 100;

/** The row to show. After a jump it stays where it was until the new lines are read, so that no empty rows flash by. */
export function useRowOnceRead(rows: LogRows, row: number, atOnce: boolean): number {
  const cache = cacheOf(useDebugger((state) => state.log));
  const [shown, setShown] = useState<{ rows: LogRows; row: number } | null>(null);
  const page = pageOf(row);
  const lines = useMemo(() => linesAround(rows, page), [rows, page]);
  const isRead = row < 0 || row >= rows.count || cache.get(rows.line(row)) !== undefined;
  const held = !atOnce && !isRead && shown?.rows === rows && shown.row !== row ? shown : null;

  useEffect(() => {
    if (!held) return;
    let wanted = true;
    cache.load(lines, () => wanted).then(() => wanted && setShown(null));
    return () => {
      wanted = false;
    };
  }, [cache, lines, held]);

  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(setShown, PATIENCE_MILLISECONDS, null);
    return () => clearTimeout(timer);
  }, [held]);

  if (!held && (shown?.rows !== rows || shown.row !== row)) setShown({ rows, row });
  return held?.row ?? row;
}
