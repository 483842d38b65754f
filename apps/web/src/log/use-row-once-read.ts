import { useEffect, useMemo, useState } from 'react';
import { useDebugger } from '../debugger/context.ts';
import { cacheOf } from './line-cache.ts';
import { type LogRows, linesAround, pageOf } from './log-rows.ts';

/** After this long, empty rows are better than the wrong ones. */
const PATIENCE_MILLISECONDS = 100;

/** The row to show. After a jump it stays where it was until the new lines are read, so that no empty rows flash by. */
export function useRowOnceRead(rows: LogRows, row: number): number {
  const cache = cacheOf(useDebugger((state) => state.log));
  const [shown, setShown] = useState({ rows, row });
  const page = pageOf(row);
  const lines = useMemo(() => linesAround(rows, page), [rows, page]);
  const isRead = row < 0 || row >= rows.count || cache.get(rows.line(row)) !== undefined;
  const waits = shown.rows === rows && shown.row !== row && shown.row < rows.count && !isRead;

  useEffect(() => {
    if (!waits) return;
    let wanted = true;
    cache.load(lines, () => wanted).then(() => wanted && setShown({ rows, row }));
    const timer = setTimeout(() => setShown({ rows, row }), PATIENCE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [cache, lines, rows, row, waits]);

  if (!waits && (shown.rows !== rows || shown.row !== row)) setShown({ rows, row });
  return waits ? shown.row : row;
}
