import { Document, isCollection, isMap, isPair, isScalar, visit } from 'yaml';
import { type Scenario, scenarioSchema } from './schema.ts';

const LONGEST_INLINE = 90;

/** A scenario as YAML that `parseScenario` reads back to the same scenario. */
export function printScenario(scenario: Scenario): string {
  // Parsing puts the fields in the schema's order.
  const document = new Document(scenarioSchema.parse(scenario), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const parent = path.at(-1);
      const key = isPair(parent) ? String(parent.key) : null;
      const isEntry = key === null && path.length <= 4;
      if (isEntry || ['steps', 'manifests', 'spec', 'containers', 'volumes'].includes(key ?? '')) return;
      const json = JSON.stringify(node);
      node.flow = json.length <= LONGEST_INLINE && !json.includes('\\n');
    },
  });
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (isScalar(key) && isCollection(value) && !value.flow) key.spaceBefore = true;
  }
  return document.toString({ lineWidth: 0, singleQuote: true });
}
