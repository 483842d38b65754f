import { type KernelMount, type MountNamespaces, type Place, shows, subtree } from './mount-namespaces.ts';

/** Mounts that get an event together: one peer group, or a lone slave. */
export interface Receivers {
  readonly members: readonly KernelMount[];
  readonly slaves: readonly Receivers[];
}

/** The tree along which an event on `mount` travels: its peers, their slaves, and so on down. */
export function propagationTree(mounts: readonly KernelMount[], mount: KernelMount): Receivers {
  if (mount.peerGroup === null) return { members: [mount], slaves: [] };
  const slaves = mounts.filter(({ master }) => master === mount.peerGroup);
  const leaders = slaves.filter(
    (slave) => slave.peerGroup === null || slave === slaves.find(({ peerGroup }) => peerGroup === slave.peerGroup),
  );
  return {
    members: mounts.filter(({ peerGroup }) => peerGroup === mount.peerGroup),
    slaves: leaders.map((slave) => propagationTree(mounts, slave)),
  };
}

const flatten = ({ members, slaves }: Receivers): readonly KernelMount[] => [...members, ...slaves.flatMap(flatten)];

/** The other mounts on which a mount or an unmount at `place` is repeated. */
export const receiversOf = (mounts: readonly KernelMount[], place: Place): readonly KernelMount[] =>
  flatten(propagationTree(mounts, place.mount)).filter((mount) => mount.id !== place.mount.id && shows(mount, place));

/** Takes a mount out of its peer group. If it was the last member, the group's slaves pass to its master. */
export function leaveGroup(
  mounts: readonly KernelMount[],
  id: number,
  as: 'slave' | 'private',
): readonly KernelMount[] {
  const leaver = mounts.find((mount) => mount.id === id);
  if (!leaver) return mounts;
  const group = leaver.peerGroup;
  const survives = group !== null && mounts.some((mount) => mount.id !== id && mount.peerGroup === group);
  const heir = survives ? group : leaver.master;
  return mounts.map((mount) => {
    if (mount.id === id) return { ...mount, peerGroup: null, master: as === 'slave' ? heir : null };
    return group !== null && mount.master === group ? { ...mount, master: heir } : mount;
  });
}

/** `mount --make-rshared`, `--make-rslave` or `--make-rprivate`. */
export function changePropagation(
  node: MountNamespaces,
  top: KernelMount,
  to: 'rshared' | 'rslave' | 'rprivate',
): MountNamespaces {
  const ids = subtree(node.mounts, top).map(({ id }) => id);
  if (to !== 'rshared') {
    const as = to === 'rslave' ? 'slave' : 'private';
    return { ...node, mounts: ids.reduce((mounts, id) => leaveGroup(mounts, id, as), node.mounts) };
  }
  let next = node.next;
  const mounts = node.mounts.map((m) => (ids.includes(m.id) ? { ...m, peerGroup: m.peerGroup ?? next++ } : m));
  return { ...node, mounts, next };
}
