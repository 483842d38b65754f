import type { Assembler } from '../messages/assembler.ts';

/** How a file's text is divided into entries. It takes the text in pieces that may end anywhere. */
export interface Layout {
  push(text: string): void;
  /** The number of lines so far. */
  readonly lines: number;
  end(): void;
  /** Counts lines that it will not be given. Only a layout that hands the assembler each line as it is has this. */
  readonly skip?: ((count: number) => void) | undefined;
}

/** Where a layout puts what it finds. */
export interface Outlet {
  readonly assembler: Assembler;
  /** The kinds of Kubernetes object that are worth parsing YAML for, if not all. */
  readonly kinds: readonly string[] | undefined;
  document(value: unknown, line: number, form: string): void;
  /** Called with each entry of a file that is numbered by entry because it is one line. */
  renumber(entry: string): void;
  overlong(): void;
  /** A clause about the file: `is not valid JSON from line 3 on`. */
  warn(clause: string): void;
}
