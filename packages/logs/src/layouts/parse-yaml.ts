import { isMap, isNode, isSeq, LineCounter, parseAllDocuments } from 'yaml';

export interface YamlValue {
  readonly value: unknown;
  readonly line: number;
  readonly itemLines: readonly number[];
}

export class YamlError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** The documents of a text that begins on `firstLine`. A top-level sequence gives each of its items. */
export function parseYaml(text: string, firstLine: number): YamlValue[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line) + firstLine - 1;
  const lineOf = (node: unknown): number => lineAt((isNode(node) && node.range?.[0]) || 0);
  try {
    // The check for repeated keys takes quadratic time, and kubectl lets them pass too.
    return parseAllDocuments(text, {
      lineCounter,
      uniqueKeys: false,
      merge: true,
      prettyErrors: false,
      logLevel: 'error',
    }).flatMap((document): YamlValue[] => {
      const { contents, errors } = document;
      if (errors[0]) throw new YamlError(errors[0].message, lineAt(errors[0].pos[0]));
      const value: unknown = document.toJS();
      if (isSeq(contents) && Array.isArray(value)) {
        return value.map((item, i) => ({ value: item, line: lineOf(contents.items[i]), itemLines: [] }));
      }
      const items = isMap(contents) ? contents.get('items') : null;
      return value === null
        ? []
        : [{ value, line: lineOf(contents), itemLines: isSeq(items) ? items.items.map(lineOf) : [] }];
    });
  } catch (error) {
    // Too deep for the stack, an alias that is not defined, or one that expands without end.
    throw error instanceof YamlError
      ? error
      : new YamlError(error instanceof Error ? error.message : String(error), firstLine);
  }
}
