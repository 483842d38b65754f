import { readScenario } from './parse-scenario.ts';
import type { Scenario } from './schema.ts';

const files = import.meta.glob<string>('../../scenarios/*.yaml', { query: '?raw', import: 'default', eager: true });
const texts = new Map(Object.entries(files).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ''), text]));

interface BuiltInScenario {
  readonly name: string;
  /** The file as it is written, comments included. */
  readonly text: string;
  readonly scenario: Scenario;
}

export const BUILT_IN_NAMES: readonly string[] = [...texts.keys()].sort();

/** Null if no built-in scenario has that name. */
export function builtInScenario(name: string): BuiltInScenario | null {
  const text = texts.get(name);
  return text === undefined ? null : { name, text, scenario: readScenario(text, name) };
}

export const builtInScenarios = (): readonly BuiltInScenario[] =>
  BUILT_IN_NAMES.flatMap((name) => builtInScenario(name) ?? []);
