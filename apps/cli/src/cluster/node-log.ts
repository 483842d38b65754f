import { formatMoment, MINUTE, type Moment, UsageError } from '@mountscope/core';
import type { Input } from '@mountscope/logs';
import { warn } from '../print/terminal.ts';
import type { ClusterOptions } from './kubectl.ts';
import { askNode, type NodeAnswer } from './node-answer.ts';
import { explainNoQuery, SWITCH_ON_THE_QUERY } from './refusals.ts';

/** The services that a kubelet runs as, or inside. */
const UNITS = ['kubelet', 'k3s', 'k3s-agent', 'k0sworker', 'k0scontroller', 'snap.microk8s.daemon-kubelite'];
/** The files in /var/log that can hold its lines, the best first. */
const FILES = ['kubelet.log', 'kubelet.INFO', 'messages', 'syslog'];

const HOUR = 60 * MINUTE;
/** A state at `since` comes from earlier lines. */
const LEAD = HOUR;
/** journalctl takes `sinceTime` as the node's local time, so a node west of UTC starts up to this much too late. */
const FURTHEST_WEST = 12 * HOUR;

type Ask = (path: string) => Promise<NodeAnswer>;

/** The node's kubelet log from before `since`, by the node log query or else from a file in its /var/log. */
export async function fetchNodeLog(node: string, since: Moment, cluster: ClusterOptions): Promise<Input> {
  const ask: Ask = (path) => askNode(node, path, cluster);
  const input = (name: string, answer: NodeAnswer): Input => ({ name: `${node}/${name}`, bytes: answer.bytes });
  let listing: NodeAnswer | undefined;
  for (const unit of UNITS) {
    const answer = await query(ask, unit, since);
    if (answer.kind === 'log') return input(`${unit}.log`, answer);
    if (answer.kind !== 'listing') continue;
    listing = answer;
    break;
  }

  const files = listing ?? (await ask(''));
  await files.drop();
  for (const file of FILES.filter((name) => files.head.includes(`href="${name}"`))) {
    const answer = await ask(file);
    if (answer.kind !== 'log') continue;
    if (!listing) warn(`The journal of ${node} has no kubelet, so this is its /var/log/${file}.`);
    else
      warn(
        `${node} does not answer log queries, so this is its /var/log/${file}; for the journal, ${SWITCH_ON_THE_QUERY}.`,
      );
    return input(file, answer);
  }
  if (listing) throw new UsageError(explainNoQuery(node));
  throw new UsageError(
    `${node} has no kubelet log in its journal or in /var/log; copy the log from where the node keeps it (RKE2: /var/lib/rancher/rke2/agent/logs; Talos: \`talosctl logs kubelet\`).`,
  );
}

/** Asks for more and more of a unit's log, until the answer reaches back to `since` or there is no more. */
async function query(ask: Ask, unit: string, since: Moment): Promise<NodeAnswer> {
  const from = (start: Moment) => ask(`?query=${unit}&sinceTime=${formatMoment(start).slice(0, 19)}Z`);
  let answer = await from(since - LEAD);
  if (answer.kind === 'empty' || (answer.kind === 'log' && !beginsBy(answer.head, since))) {
    await answer.drop();
    answer = await from(since - LEAD - FURTHEST_WEST);
  }
  // A query that resolves to a file takes no options.
  return answer.kind === 'empty' || answer.kind === 'onlyFiles' ? ask(`?query=${unit}`) : answer;
}

/** The journal's stamps are in UTC here, and have no year. */
function beginsBy(head: string, since: Moment): boolean {
  const stamp = /^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d/m.exec(head)?.[0];
  const year = new Date((since - LEAD) / 1000).getUTCFullYear();
  const first = Date.parse(`${stamp} ${year} UTC`) * 1000;
  return first <= since && first >= since - 2 * FURTHEST_WEST;
}
