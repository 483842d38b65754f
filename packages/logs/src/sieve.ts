import type { Interest } from './log-record.ts';
import { HEADER_START } from './messages/klog-header.ts';
import { LineFilter } from './messages/line-filter.ts';

const LF = 10;
const TWO_HEADERS = new RegExp(`${HEADER_START}[^\\n]*?(?:\\\\n| |>)${HEADER_START}`);

/**
 * Empties lines that a `LogReader` with the same interest would turn away, so that another thread can do most of that
 * work. Line numbers stay as they were. It is for plain text only, and not for a reader that keeps the text.
 */
export class Sieve {
  readonly #filter: LineFilter;

  constructor(interest: Interest) {
    this.#filter = new LineFilter(interest);
  }

  /** Whether a file that begins with `head` is an ordinary log, with one message on a line. */
  static suits(head: string): boolean {
    const lines = head.split('\n');
    const messages = lines.filter((line) => new RegExp(`${HEADER_START}|\\{"ts":`).test(line));
    return (
      messages.length > 100 &&
      !/[\0\xa0]|&quot;|\xe2\x80\x9c|(?:\^\[|#033)\[/.test(head) &&
      !messages.some((line) => TWO_HEADERS.test(line))
    );
  }

  /**
   * Sifts a piece of `bytes` in place: it is moved down to `target`, and where it then ends is returned.
   *
   * @param text The piece as Latin-1. It may begin and end anywhere in a line.
   * @param start Where the piece begins in `bytes`.
   */
  sift(text: string, bytes: Uint8Array, start: number, target: number): number {
    const filter = this.#filter;
    let end = target;
    let copied = 0;
    // A line is emptied only between two headers: a line without one may continue it, from above or from below.
    let afterHeader = false;
    let unwanted = -1;
    filter.begin();
    let at = text.includes('\x1b') || text.includes('\0') ? 0 : text.indexOf('\n') + 1;
    for (let lineEnd = at > 0 ? text.indexOf('\n', at) : -1; lineEnd >= 0; lineEnd = text.indexOf('\n', at)) {
      const verdict = filter.judge(text, at, lineEnd);
      const hasHeader = verdict !== 'headerless';
      if (unwanted >= 0 && hasHeader) {
        if (unwanted > copied) bytes.copyWithin(end, start + copied, start + unwanted);
        end += unwanted - copied;
        bytes[end++] = LF;
        copied = at;
      }
      unwanted = verdict === 'unwanted' && afterHeader ? at : -1;
      afterHeader = hasHeader;
      at = lineEnd + 1;
    }
    bytes.copyWithin(end, start + copied, start + text.length);
    return end + text.length - copied;
  }
}
