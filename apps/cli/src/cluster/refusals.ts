const ON_THE_NODE = 'or run `journalctl -u kubelet` on the node';

export const SWITCH_ON_THE_QUERY =
  "turn on the NodeLogQuery feature gate (1.27 or later) and set enableSystemLogHandler and enableSystemLogQuery to true in the kubelet's configuration";

/** What kubectl prints, and what it means for a node's log. The first that fits counts. */
const REFUSALS: readonly (readonly [RegExp, (node: string, said: string) => string])[] = [
  [/\(NotFound\): nodes? "/, (node) => `The cluster has no node "${node}"; \`kubectl get nodes\` names those it has.`],
  [
    /\(Forbidden\): nodes "/,
    (node, said) =>
      `${/User "[^"]*"/.exec(said)?.[0] ?? 'Your user'} may not read the log of ${node}: that takes a ClusterRole with get on nodes/proxy, which also allows running commands in the node's containers.`,
  ],
  [
    /\(MethodNotAllowed\)/,
    (node) =>
      `The kubelet on ${node} serves no logs: ${SWITCH_ON_THE_QUERY}, with enableDebuggingHandlers left on, ${ON_THE_NODE}.`,
  ],
  [
    /asked for the client to provide credentials|\(Forbidden\).*\(user=/,
    (node) =>
      `Access to the log of ${node} was refused: check your login, and that the kubelet accepts the API server's client certificate and allows it nodes/log.`,
  ],
  [/must be logged in/, () => "The cluster does not accept kubectl's credentials; log in again."],
  [
    /\(ServiceUnavailable\)|error trying to reach service/,
    (node, said) =>
      `The API server cannot reach the kubelet on ${node} (${said.replace(/^.*?: (?:error trying to reach service: )?/, '')}); start it, ${ON_THE_NODE}.`,
  ],
  [
    /^The connection to the server localhost:8080|no configuration has been provided/,
    () => 'kubectl has no cluster to talk to; name one with --context or --kubeconfig.',
  ],
  [
    /^The connection to the server|^Unable to connect/,
    (_, said) =>
      `kubectl cannot reach the cluster (${said.replace(/ - did you.*/, '')}); check the network, --context and --kubeconfig.`,
  ],
];

/** One sentence on why kubectl did not get the node's log, and what to do. */
export function explainRefusal(node: string, said: string): string {
  const [, explain] = REFUSALS.find(([pattern]) => pattern.test(said)) ?? [];
  return explain?.(node, said) ?? `kubectl could not fetch the log of ${node}: ${said}.`;
}

export const explainNoQuery = (node: string): string =>
  `The kubelet on ${node} does not answer log queries: ${SWITCH_ON_THE_QUERY}, ${ON_THE_NODE}.`;
