import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canMount, DEPTH, playOnKernel } from '../testing/kernel.ts';
import { applyMountAction, hostNamespace, listMounts, namespaceNames, startContainer } from './index.ts';
import { resolvePath } from './mount-namespaces.ts';
import { joinPath, segments } from './paths.ts';

const path = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 2 }).map((parts) => `/${parts.join('/')}`);
const bind = fc.record({
  hostPath: fc.oneof(fc.constant('/a'), path),
  containerPath: path,
  propagation: fc.constantFrom('private', 'host-to-container', 'bidirectional', 'bidirectional'),
  readonly: fc.boolean(),
});
const move = fc.record({
  type: fc.constantFrom('start', 'mount', 'mount', 'mount', 'bind', 'unmount', 'unmount', 'unmount', 'remount', 'make'),
  pick: fc.noBias(fc.nat(1000)),
  below: fc.constantFrom('', '/a', '/a', '/b', '/a/b'),
  from: path,
  readOnly: fc.boolean(),
  scope: fc.constantFrom('mount', 'filesystem'),
  propagation: fc.constantFrom('rprivate', 'rslave', 'rshared'),
  binds: fc.array(bind, { minLength: 1, maxLength: 2 }),
});

/** Aims each move at a mount that exists by then, and leaves out what the scratch tree has no room for. */
function playOnModel(moves) {
  let node = hostNamespace();
  return moves.flatMap(({ pick, below, binds, ...move }, i) => {
    const targets = namespaceNames(node).flatMap((namespace) =>
      listMounts(node, namespace).map(({ path }) => ({ namespace, path })),
    );
    const { namespace, path } = targets[pick % targets.length];
    const adds = move.type === 'mount' || move.type === 'bind';
    const step =
      i < 2 || move.type === 'start'
        ? {
            type: 'start',
            name: `c${i}`,
            binds: binds.toSorted((a, b) => a.containerPath.length - b.containerPath.length),
          }
        : { ...move, namespace, path: joinPath(path, adds ? below : ''), filesystem: `disk${i}` };
    const outcome = step.type === 'start' ? startContainer(node, step.name, step.binds) : applyMountAction(node, step);
    const tooDeep = (directory) => segments(directory).length > DEPTH;
    const unfit =
      (step.type === 'start'
        ? outcome.refused
        : step.path === '/' || tooDeep(resolvePath(node.mounts, namespace, step.path).directory)) ||
      outcome.node.mounts.length > 60 ||
      outcome.node.mounts.some((mount) => tooDeep(mount.root) || tooDeep(mount.mountPoint));
    if (unfit) return [];
    node = outcome.node;
    return {
      step,
      refused: outcome.refused !== null,
      tables: namespaceNames(node).map((name) => listMounts(node, name)),
    };
  });
}

/** Peer groups are numbered in order of appearance, since only their membership matters. */
function comparable({ refused, tables }) {
  const groups = [];
  const tag = (name, group) =>
    group === null ? '' : ` ${name}:${groups.includes(group) ? groups.indexOf(group) : groups.push(group) - 1}`;
  const line = (m) =>
    `${' '.repeat(m.depth)}${m.path} ${m.filesystem}[${m.root}] ${m.readOnly ? 'ro' : 'rw'}${tag('shared', m.peerGroup)}${tag('master', m.master)}`;
  return { refused, tables: tables.map((table) => table.map(line)) };
}

it('has the same mount tables as the kernel after every step of random sequences', { timeout: 1_800_000 }, ({
  skip,
}) => {
  skip(!canMount(), 'needs Linux, unshare, nsenter and the right to make mount namespaces');
  const runs = Number(process.env.KERNEL_RUNS ?? 8);
  let compared = 0;
  for (const moves of fc.sample(fc.array(move, { minLength: 25, maxLength: 25 }), { seed: 46444, numRuns: runs })) {
    const model = playOnModel(moves);
    const steps = model.map(({ step }) => step);
    const kernel = playOnKernel(steps);
    for (const [i, state] of model.entries()) {
      expect(comparable(state), JSON.stringify(steps.slice(0, i + 1))).toEqual(comparable(kernel[i]));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(runs * 10);
  if (process.env.KERNEL_RUNS) console.log(`${compared} steps of ${runs} sequences agree with the kernel`);
});
