import {
  childrenOf,
  type KernelMount,
  type MountNamespaces,
  mountedOn,
  type Place,
  subtree,
} from './mount-namespaces.ts';
import { leaveGroup, receiversOf } from './peer-groups.ts';

/**
 * Unmounts the childless mount on `place`, and the mount on the same directory of every receiver: propagate_umount in
 * the kernel. A copy with mounts of its own inside stays; a mount stacked right on top of one drops into its place.
 */
export function detachMount(node: MountNamespaces, place: Place): MountNamespaces {
  const candidates = [place.mount, ...receiversOf(node.mounts, place)].flatMap(
    (mount) => mountedOn(node.mounts, { mount, directory: place.directory }) ?? [],
  );
  const leaving = candidates.filter((candidate) =>
    childrenOf(node.mounts, candidate)
      .filter((child) => child.mountPoint !== candidate.root)
      .every((child) => subtree(node.mounts, child).every((mount) => candidates.includes(mount))),
  );

  const settled = (mount: KernelMount): KernelMount => {
    const gone = leaving.find(({ id }) => id === mount.parent);
    return gone ? settled({ ...mount, parent: gone.parent, mountPoint: gone.mountPoint }) : mount;
  };
  const mounts = leaving
    .reduce((all, { id }) => leaveGroup(all, id, 'private'), node.mounts)
    .filter((mount) => !leaving.some(({ id }) => id === mount.id))
    .map(settled);
  const readOnlyFilesystems = node.readOnlyFilesystems.filter((name) => mounts.some((m) => m.filesystem === name));
  return { ...node, mounts, readOnlyFilesystems };
}
