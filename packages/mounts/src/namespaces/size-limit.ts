import type { Tree } from './attach-tree.ts';
import type { MountNamespaces, Place } from './mount-namespaces.ts';
import { receiversOf } from './peer-groups.ts';

/** Binding a shared tree into itself doubles it each time. The kernel's own limit is fs.mount-max. */
const MAX_MOUNTS = 2000;

/** Why `tree` cannot be attached at `place`, if it would make too many mounts. */
export const crowded = ({ mounts }: MountNamespaces, tree: Tree, place: Place): string | undefined =>
  mounts.length + tree.length * (1 + receiversOf(mounts, place).length) > MAX_MOUNTS
    ? `The model holds at most ${MAX_MOUNTS} mounts.`
    : undefined;
