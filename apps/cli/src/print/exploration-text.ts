import { type KubeletOptions, plural } from '@mountscope/core';
import { type Exploration, RULE_CODES } from '@mountscope/sim';
import { hanging, kubeletText } from './simulation-text.ts';
import { paint, wrapped } from './terminal.ts';

function verdict({ states, complete, bounds, violations }: Exploration): string {
  const added = (count: number, what: string) =>
    count === 0 ? `no added ${what}` : `at most ${plural(count, `added ${what}`)}`;
  const within = `${added(bounds.faults, 'failure')} and ${added(bounds.restarts, 'restart')}`;
  if (!complete)
    return `The search is not complete: it stopped at ${plural(states, 'state')}, so more rules may be breakable. Raise --max-states, or lower --faults or --restarts.`;
  const holding =
    violations.length > 0 ? `The other ${RULE_CODES.length - violations.length}` : `All ${RULE_CODES.length}`;
  return `The search is complete: ${plural(states, 'state')}, with ${within}. ${holding} rules hold in all of them.`;
}

export function* explorationLines(title: string, options: KubeletOptions, exploration: Exploration): Iterable<string> {
  const { violations, complete } = exploration;
  const none = complete ? 'No ordering breaks a rule.' : 'No broken rule was found so far.';
  yield paint('dim', `${title} · ${kubeletText(options)}`);
  yield `\n${paint('bold', violations.length > 0 ? `${plural(violations.length, 'rule')} can be broken.` : none)}`;
  for (const { code, rule, steps } of violations) {
    yield `\n${paint('red', code)}  ${paint('dim', rule)}`;
    for (const [index, step] of steps.entries()) yield* hanging(`${String(index + 1).padStart(4)}. `, step);
  }
  yield '';
  yield* wrapped(verdict(exploration), 0);
}
