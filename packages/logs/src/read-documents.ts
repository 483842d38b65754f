import { unpack } from './bytes/unpack.ts';
import type { Input } from './input.ts';
import { InputError, Unreadable } from './input-error.ts';
import { parseJson } from './json-object.ts';
import { objectsIn } from './layouts/documents.ts';
import { JsonScanner } from './layouts/json-scanner.ts';
import { startsAsJson } from './layouts/json-values.ts';
import { parseYaml, YamlError, type YamlValue } from './layouts/parse-yaml.ts';
import { LIMITS } from './limits.ts';
import type { Document } from './log-record.ts';

function yamlValues(text: string, firstLine: number, language: string): YamlValue[] {
  if (text.length > LIMITS.yamlLength) {
    throw new Unreadable(`it is not valid JSON, and YAML may have at most ${LIMITS.yamlLength / 2 ** 20} MiB`);
  }
  try {
    return parseYaml(text, firstLine);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new Unreadable(`line ${error.line} is not valid ${language} (${error.message})`);
  }
}

/** JSON is YAML too, and the YAML parser says on which line it is wrong. */
function valuesOf(text: string): YamlValue[] {
  if (!startsAsJson(text)) return yamlValues(text, 1, 'YAML');
  const scanner = new JsonScanner();
  const values: YamlValue[] = [];
  const rest = scanner.push(text, ({ text: json, line, itemLines }) => {
    const value = parseJson(json);
    return value !== undefined && values.push({ value, line, itemLines }) > 0;
  });
  if (scanner.inArray) return yamlValues(text, 1, 'JSON');
  return [...values, ...yamlValues(rest ?? scanner.unfinished, scanner.startLine, 'JSON')];
}

/**
 * Every JSON or YAML value in an input, with lists taken apart. `Document.file` counts the input's text files.
 * Rejects with an `InputError` that gives the line of a syntax error.
 */
export async function readDocuments(input: Input): Promise<Document[]> {
  const documents: Document[] = [];
  let files = 0;
  let damage: string | null = null;
  await unpack(input, {
    async onText({ stream }) {
      const bytes = await stream.read(LIMITS.jsonLength + 1);
      if (bytes.length > LIMITS.jsonLength) throw new Unreadable(`it has more than ${LIMITS.jsonLength / 2 ** 20} MiB`);
      const file = files++;
      for (const { value, line, itemLines } of valuesOf(new TextDecoder().decode(bytes))) {
        for (const item of objectsIn(value, line, itemLines)) documents.push({ file, ...item });
      }
    },
    onPassedOver: () => undefined,
    onWarning: () => {
      damage = `Cannot read ${input.name}: it is cut short or damaged.`;
    },
  });
  if (damage) throw new InputError(damage);
  return documents;
}
