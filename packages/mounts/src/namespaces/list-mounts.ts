import { childrenOf, type KernelMount, type MountNamespaces, pathOf, resolvePath } from './mount-namespaces.ts';

export interface ListedMount extends Pick<KernelMount, 'id' | 'filesystem' | 'root' | 'peerGroup' | 'master'> {
  readonly path: string;
  /** 0 for the root, 1 for a mount on it, and so on. */
  readonly depth: number;
  /** By its own flag or by its file system's. */
  readonly readOnly: boolean;
  /** Another mount covers it. */
  readonly hidden: boolean;
}

/** A namespace's mount tree as findmnt would list it: each mount, then those on it. */
export function listMounts(
  { mounts, readOnlyFilesystems }: MountNamespaces,
  namespace: string,
): readonly ListedMount[] {
  const own = mounts.filter((mount) => mount.namespace === namespace);
  const list = (mount: KernelMount, depth: number): readonly ListedMount[] => {
    const { id, filesystem, root, peerGroup, master } = mount;
    const path = pathOf(own, mount);
    const readOnly = mount.readOnly || readOnlyFilesystems.includes(filesystem);
    const hidden = resolvePath(own, namespace, path)?.mount !== mount;
    const children = childrenOf(own, mount).toSorted((a, b) => (a.mountPoint < b.mountPoint ? -1 : 1));
    return [
      { id, path, depth, filesystem, root, readOnly, hidden, peerGroup, master },
      ...children.flatMap((child) => list(child, depth + 1)),
    ];
  };
  return own.filter(({ parent }) => parent === null).flatMap((root) => list(root, 0));
}
