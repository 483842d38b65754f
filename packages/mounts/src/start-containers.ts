import type { ContainerMount, MountedContainer } from './container-mount.ts';
import { type MountNamespaces, type Started, startContainer } from './namespaces/index.ts';

/** Open parts are made distinct, or the directories of two pods, or of two claims, would pass for one. */
const directoryOf = ({ hostPath, source, volume }: ContainerMount, pod: string): string =>
  hostPath ?? source.replace('<pod UID>', `<${pod.replaceAll('/', '~')}>`).replace('<PV name>', `<${volume}>`);

/**
 * Starts on one node every container that reaches the runtime. A namespace is named for its container, or
 * `pod/container` if there are several pods. Image volumes and the hosts file have no directory to share, and are left out.
 */
export function startContainers(before: MountNamespaces, containers: readonly MountedContainer[]): Started {
  const onePod = new Set(containers.map(({ pod, podUid }) => `${pod} ${podUid}`)).size === 1;
  const taken = new Map<string, number>();
  let node = before;
  for (const { pod, container, mounts } of containers.filter(({ refusedBy }) => refusedBy === null)) {
    const name = onePod ? container : `${pod}/${container}`;
    const copy = (taken.get(name) ?? 0) + 1;
    taken.set(name, copy);
    const binds = mounts
      .filter(({ image, volume }) => !image && volume !== null)
      .map((mount) => ({ ...mount, hostPath: directoryOf(mount, pod) }));
    const started = startContainer(node, copy === 1 ? name : `${name}#${copy}`, binds);
    if (started.refused !== null) return { node: before, refused: `${name} cannot start: ${started.refused}` };
    node = started.node;
  }
  return { node, refused: null };
}
