import type { Layout, Outlet } from './layout.ts';
import { LineSplitter } from './line-splitter.ts';
import { pastedText } from './pasted-text.ts';

/** How much of a file decides how it is read. */
export const HEAD_LENGTH = 32_768;

/** Lines of text: the layout of most files, and of the rest of one that only began as JSON or YAML. */
export function textLines(head: string, outlet: Outlet, firstLine = 1): Layout {
  return new LineSplitter(pastedText(head.slice(0, HEAD_LENGTH), outlet.assembler), outlet.overlong, firstLine);
}

/** Pushes a long text in pieces of the size that layouts are made for. */
export function pushInPieces(layout: Layout, text: string): void {
  for (let at = 0; at < text.length; at += 65_536) layout.push(text.slice(at, at + 65_536));
}
