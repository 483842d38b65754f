/** As in `StateGraph`. A state past the end of `firstEdge` has not been expanded, and may lead anywhere. */
interface Graph {
  readonly size: number;
  readonly expanded: number;
  readonly edges: readonly number[];
  readonly firstEdge: readonly number[];
}

/**
 * The sets of states that a run can enter and never leave, in which it rests or goes round for ever: the strongly
 * connected components without an edge out, by Tarjan's algorithm on a stack of its own.
 */
export function deadEnds({ size, expanded, edges, firstEdge }: Graph): number[][] {
  const [order, low, nextEdge] = [new Int32Array(size), new Int32Array(size), Int32Array.from(firstEdge)];
  const [closed, leaks] = [new Uint8Array(size), new Uint8Array(size).fill(1, expanded)];
  const [found, open, trail]: [number[][], number[], number[]] = [[], [], []];
  let visits = 0;

  function enter(state: number): void {
    order[state] = low[state] = ++visits;
    open.push(state);
    trail.push(state);
  }

  function close(root: number): void {
    const members = open.splice(open.lastIndexOf(root));
    for (const member of members) closed[member] = 1;
    if (members.every((member) => !leaks[member])) found.push(members.sort((a, b) => a - b));
  }

  for (let root = 0; root < expanded; root++) {
    if (!order[root]) enter(root);
    for (let state = trail.at(-1); state !== undefined; state = trail.at(-1)) {
      const edge = nextEdge[state] ?? 0;
      const to = state < expanded && edge < (firstEdge[state + 1] ?? 0) ? edges[edge] : undefined;
      if (to === undefined) {
        trail.pop();
        if (low[state] === order[state]) close(state);
      } else if (!order[to]) {
        // The edge is looked at again once its end is done.
        enter(to);
      } else {
        if (closed[to]) leaks[state] = 1;
        else low[state] = Math.min(low[state] ?? 0, low[to] ?? 0);
        nextEdge[state] = edge + 1;
      }
    }
  }
  return found.sort((a, b) => (a[0] ?? 0) - (b[0] ?? 0));
}
