const EVERY_MS = 200;

/** A line on standard error that counts the megabytes read. It shows only on a terminal, and only if reading takes a while. */
export function progressLine(total: number): { show(bytes: number): void; clear(): void } {
  let [last, shown] = [Date.now(), false];
  return {
    show(bytes) {
      if (!process.stderr.isTTY || Date.now() - last < EVERY_MS) return;
      [last, shown] = [Date.now(), true];
      const share = total > 0 ? ` of ${Math.round(total / 1e6)} MB (${Math.floor((100 * bytes) / total)}%)` : ' MB';
      process.stderr.write(`\rReading: ${Math.round(bytes / 1e6)}${share}\x1b[K`);
    },
    clear() {
      if (shown) process.stderr.write('\r\x1b[K');
    },
  };
}
