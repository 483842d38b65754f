import { isObject } from '../json-object.ts';
import { LIMITS } from '../limits.ts';
import { unwrapEntry } from '../wrappers/json-entry.ts';
import { isKubernetes, objectsIn } from './documents.ts';
import type { Outlet } from './layout.ts';
import { eachLine, type LineSink } from './line-splitter.ts';
import { parseYaml, YamlError } from './parse-yaml.ts';

const YAML_LINE = /^(?:$|[\s#]|-(?: |$)|---|\.\.\.$|["']?[A-Za-z_][\w./-]{0,200}["']?:(?: |$))/;
const TELLING_KEY = /^(?:- | {2})?(?:apiVersion|kind|insertId):/m;

export function startsAsYaml(head: string): boolean {
  const at = head.search(TELLING_KEY);
  return (
    at >= 0 &&
    head
      .slice(0, at)
      .split(/\r?\n/)
      .every((line) => YAML_LINE.test(line))
  );
}

/** Kubernetes objects, or the entries of `gcloud logging read`. From the first line that is not YAML on, lines. */
export function yamlDocuments(outlet: Outlet): LineSink {
  let rows: string[] = [];
  let length = 0;
  let firstLine = 1;
  let isText = false;

  const asText = (): void => {
    for (const [i, row] of rows.entries()) outlet.assembler.line(row, firstLine + i);
  };

  /** Parsing YAML is slow, and a bundle holds far more of it than anyone wants. */
  const isWanted = (text: string): boolean => {
    const kinds = [...text.matchAll(/^(?:- | {2})?kind: ["']?(\w+?)(?:List)?["']? *$/gm)].map((match) => match[1]);
    return kinds.length === 0 || (outlet.kinds?.some((kind) => kinds.includes(kind)) ?? true);
  };

  const parse = (): void => {
    const text = rows.join('\n');
    if (!isWanted(text)) return;
    for (const { value, line, itemLines } of parseYaml(text, firstLine)) {
      if (isObject(value) && isKubernetes(value)) {
        for (const item of objectsIn(value, line, itemLines)) outlet.document(item.value, item.line, 'YAML');
        continue;
      }
      const entry = isObject(value) ? unwrapEntry(value) : null;
      if (entry) outlet.assembler.line(entry.text, line, entry.envelope);
    }
  };

  const finish = (): void => {
    try {
      if (length <= LIMITS.yamlLength) parse();
      else
        outlet.warn(
          `has a YAML document of more than ${LIMITS.yamlLength / 2 ** 20} MiB at line ${firstLine}, which was skipped; save it as JSON`,
        );
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      outlet.warn(`is not valid YAML at line ${error.line}; that document was read as text`);
      asText();
    }
    [rows, length] = [[], 0];
  };

  const take = (row: string, number: number): void => {
    if (!isText && (row.startsWith('---') || !YAML_LINE.test(row))) {
      finish();
      isText = !row.startsWith('---');
      firstLine = number;
    }
    if (isText) outlet.assembler.line(row, number);
    else if (length <= LIMITS.yamlLength) rows.push(row);
    length += isText ? 0 : row.length + 1;
  };

  return { lines: eachLine(take), end: finish };
}
