import { isWithin, joinPath, segments } from './paths.ts';

/** The host's namespace. No container can have this name. */
export const HOST = 'the host';

/** One line of /proc/self/mountinfo. */
export interface KernelMount {
  readonly id: number;
  readonly namespace: string;
  /** Null for a namespace's root. */
  readonly parent: number | null;
  /** The directory that it covers, as a path in the parent's file system. */
  readonly mountPoint: string;
  readonly filesystem: string;
  /** The directory of its own file system that it shows. */
  readonly root: string;
  readonly readOnly: boolean;
  /** `shared:N`: it exchanges mounts and unmounts with the other members of this group. */
  readonly peerGroup: number | null;
  /** `master:N`: it receives them from this group, and sends none back. */
  readonly master: number | null;
}

/** Every mount on a node. Plain data: each operation returns a new value. Every directory is taken to exist. */
export interface MountNamespaces {
  readonly mounts: readonly KernelMount[];
  /** Read-only in the superblock, and so through every mount of them. */
  readonly readOnlyFilesystems: readonly string[];
  /** The next free number, for mounts and peer groups alike. */
  readonly next: number;
}

/** A directory as the kernel holds it: a mount, and a path in that mount's file system. */
export interface Place {
  readonly mount: KernelMount;
  readonly directory: string;
}

export const rootMount = (id: number, namespace: string, filesystem: string): KernelMount => ({
  id,
  namespace,
  parent: null,
  mountPoint: '/',
  filesystem,
  root: '/',
  readOnly: false,
  peerGroup: null,
  master: null,
});

/** A node with no containers yet. systemd makes the host's root shared; without it the root is private. */
export const hostNamespace = ({ shared = true } = {}): MountNamespaces => ({
  mounts: [{ ...rootMount(0, HOST, 'host root'), peerGroup: shared ? 1 : null }],
  readOnlyFilesystems: [],
  next: 2,
});

export const namespaceNames = ({ mounts }: MountNamespaces): readonly string[] =>
  mounts.filter((mount) => mount.parent === null).map((mount) => mount.namespace);

export const childrenOf = (mounts: readonly KernelMount[], { id }: KernelMount): readonly KernelMount[] =>
  mounts.filter((mount) => mount.parent === id);

export const mountedOn = (mounts: readonly KernelMount[], { mount, directory }: Place): KernelMount | undefined =>
  mounts.find((child) => child.parent === mount.id && child.mountPoint === directory);

/** A mount and all below it, parents first. */
export const subtree = (mounts: readonly KernelMount[], top: KernelMount): readonly KernelMount[] => [
  top,
  ...childrenOf(mounts, top).flatMap((child) => subtree(mounts, child)),
];

/** Steps onto whatever is stacked on a directory. */
export function topmost(mounts: readonly KernelMount[], place: Place): Place {
  const cover = mountedOn(mounts, place);
  return cover ? topmost(mounts, { mount: cover, directory: cover.root }) : place;
}

/** Where a path leads in a namespace; undefined if there is no such namespace. */
export function resolvePath(mounts: readonly KernelMount[], namespace: string, path: string): Place | undefined {
  const root = mounts.find((mount) => mount.namespace === namespace && mount.parent === null);
  return (
    root &&
    segments(path).reduce(
      ({ mount, directory }, name) => topmost(mounts, { mount, directory: joinPath(directory, name) }),
      topmost(mounts, { mount: root, directory: root.root }),
    )
  );
}

/** The directory that a mount covers. */
export function placeUnder(mounts: readonly KernelMount[], { parent, mountPoint }: KernelMount): Place | undefined {
  const mount = mounts.find(({ id }) => id === parent);
  return mount && { mount, directory: mountPoint };
}

/** A directory's path in its namespace; by default, that of the mount itself. */
export function pathOf(mounts: readonly KernelMount[], mount: KernelMount, directory = mount.root): string {
  const under = placeUnder(mounts, mount);
  return joinPath(under ? pathOf(mounts, under.mount, under.directory) : '/', directory.slice(mount.root.length));
}

/** Whether a mount shows the directory of a place, wherever it is mounted. */
export const shows = (mount: KernelMount, place: Place): boolean =>
  mount.filesystem === place.mount.filesystem && isWithin(place.directory, mount.root);
