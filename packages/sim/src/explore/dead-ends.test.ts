import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deadEnds } from './dead-ends.ts';

function reachable(successors, from) {
  const seen = new Set([from]);
  for (const state of seen) for (const next of successors[state] ?? []) seen.add(next);
  return [...seen].sort((a, b) => a - b);
}

it('finds just the sets from which every way leads back, and none that an unexpanded state could leave', () => {
  const SIZE = 8;
  const graphs = fc.array(fc.array(fc.nat(SIZE - 1), { maxLength: 2 }), { minLength: SIZE - 1, maxLength: SIZE });
  const property = fc.property(graphs, (successors) => {
    const firstEdge = [0];
    for (const list of successors) firstEdge.push(firstEdge.at(-1) + list.length);
    const expected = successors
      .map((_, state) => [state, reachable(successors, state)])
      .filter(([state, all]) => all[0] === state)
      .filter(([state, all]) => all.every((to) => to < successors.length && reachable(successors, to).includes(state)))
      .map(([, all]) => all);
    expect(deadEnds({ size: SIZE, expanded: successors.length, edges: successors.flat(), firstEdge })).toEqual(
      expected,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
