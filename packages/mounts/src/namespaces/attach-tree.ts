import {
  childrenOf,
  type KernelMount,
  type MountNamespaces,
  mountedOn,
  type Place,
  shows,
  subtree,
  topmost,
} from './mount-namespaces.ts';
import { isWithin } from './paths.ts';
import { propagationTree, type Receivers } from './peer-groups.ts';

/** Mounts to be copied, the top one first. */
export type Tree = readonly [KernelMount, ...KernelMount[]];

/** What `mount --rbind` takes from a directory: that much of its mount, and the mounts below it. */
export const treeAt = (mounts: readonly KernelMount[], { mount, directory }: Place): Tree => [
  { ...mount, root: directory },
  ...childrenOf(mounts, mount)
    .filter((child) => isWithin(child.mountPoint, directory))
    .flatMap((child) => subtree(mounts, child)),
];

const mapTree = ([top, ...rest]: Tree, change: (mount: KernelMount) => KernelMount): Tree => [
  change(top),
  ...rest.map(change),
];

/**
 * Mounts a copy of `tree` at `place`, and another on every mount that receives from there: attach_recursive_mnt and
 * propagate_mnt in the kernel.
 */
export function attachTree(node: MountNamespaces, tree: Tree, place: Place): MountNamespaces {
  let { mounts, next } = node;

  const graft = (source: Tree, onto: KernelMount): void => {
    const ids = new Map<number | null, number>(source.map(({ id }) => [id, next++]));
    const [first, ...rest] = mapTree(source, (mount) => ({
      ...mount,
      id: ids.get(mount.id) ?? mount.id,
      parent: ids.get(mount.parent) ?? null,
      namespace: onto.namespace,
    }));
    const top = { ...first, parent: onto.id, mountPoint: place.directory };
    // A copy that lands on an occupied directory is tucked beneath what is there.
    const occupant = mountedOn(mounts, { mount: onto, directory: place.directory });
    const seat = topmost(rest, { mount: top, directory: top.root });
    const moved = mounts.map((m) => (m === occupant ? { ...m, parent: seat.mount.id, mountPoint: seat.directory } : m));
    mounts = [...moved, top, ...rest];
  };

  const sendDown = (upstream: Tree, { members, slaves }: Receivers): void => {
    const targets = members.filter((member) => shows(member, place));
    const shared = members.some(({ peerGroup }) => peerGroup !== null);
    const copy = mapTree(upstream, (mount) => ({
      ...mount,
      master: mount.peerGroup,
      peerGroup: shared ? next++ : null,
    }));
    for (const target of targets) graft(copy, target);
    for (const slave of slaves) sendDown(targets.length > 0 ? copy : upstream, slave);
  };

  const { members, slaves } = propagationTree(node.mounts, place.mount);
  const source =
    place.mount.peerGroup === null ? tree : mapTree(tree, (m) => ({ ...m, peerGroup: m.peerGroup ?? next++ }));
  graft(source, place.mount);
  for (const peer of members) if (peer.id !== place.mount.id && shows(peer, place)) graft(source, peer);
  for (const slave of slaves) sendDown(source, slave);
  return { ...node, mounts, next };
}
