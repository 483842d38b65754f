import type { KubeletOptions } from '@mountscope/core';
import type { Scenario } from '@mountscope/sim';
import { type Document, isMap, isScalar, isSeq, parseDocument } from 'yaml';

export interface Settings extends KubeletOptions {
  readonly seed?: number | undefined;
}

/** Changes a scenario's YAML, and keeps its comments. */
function edited(text: string, edit: (document: Document) => void): string {
  const document = parseDocument(text);
  edit(document);
  return document.toString({ lineWidth: 0 });
}

/** A new field goes before the steps, where it is seen. */
function setField(document: Document, key: string, value: unknown): void {
  const items = isMap(document.contents) ? document.contents.items : [];
  const steps = items.findIndex((item) => isScalar(item.key) && item.key.value === 'steps');
  if (document.has(key) || steps < 0) document.set(key, document.createNode(value));
  else items.splice(steps, 0, document.createPair(key, value));
}

/** The scenario with those settings in place of its own. An empty list or text takes a setting out. */
export function withSettings(text: string, { seed, ...options }: Settings): string {
  return edited(text, (document) => {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const own: unknown = document.toJS().kubelet;
    const kubelet = Object.entries({ ...(typeof own === 'object' && own), ...Object.fromEntries(given) }).filter(
      ([, value]) => String(value) !== '',
    );
    if (kubelet.length > 0) setField(document, 'kubelet', Object.fromEntries(kubelet));
    else document.delete('kubelet');
    if (seed !== undefined) setField(document, 'seed', seed);
  });
}

/** The text of `scenario`, with what its fork adds. */
export function withFork(text: string, scenario: Scenario, fork: Scenario): string {
  return edited(text, (document) => {
    if (fork.duration === undefined) document.delete('duration');
    for (const key of ['steps', 'manifests'] as const) {
      const list = document.get(key);
      const added = fork[key].slice(scenario[key].length);
      if (!isSeq(list) || list.items.length === 0) document.set(key, document.createNode(fork[key]));
      else
        for (const item of added)
          list.add(document.createNode(item, { flow: key === 'steps' && JSON.stringify(item).length < 60 }));
    }
  });
}
