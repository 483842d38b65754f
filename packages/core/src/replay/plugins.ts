/** These have no PersistentVolume form, so the inner name is the outer name. */
const INLINE_ONLY = new Set(
  ['empty-dir', 'secret', 'configmap', 'projected', 'downward-api', 'git-repo', 'image'].map(
    (name) => `kubernetes.io/${name}`,
  ),
);
/** These leave no directory, so a restart does not reconstruct them. */
const WITHOUT_DIRECTORY = new Set(['kubernetes.io/host-path', 'kubernetes.io/image']);

const COMMON = new Map([...INLINE_ONLY, ...WITHOUT_DIRECTORY, 'kubernetes.io/csi'].map((name) => [name, name]));

export const isInlineOnly = (plugin: string | null): boolean => plugin !== null && INLINE_ONLY.has(plugin);
export const leavesDirectory = (plugin: string | null): boolean => plugin !== null && !WITHOUT_DIRECTORY.has(plugin);

/** A unique name is `<vendor>/<plugin>/<the plugin's own ID>`. */
export function pluginOf(uniqueName: string): string | null {
  const end = uniqueName.indexOf('/', uniqueName.indexOf('/') + 1);
  const plugin = end > 0 ? uniqueName.slice(0, end) : null;
  // The volumes of one plugin share a string, which is then hashed and posted once.
  return plugin && (COMMON.get(plugin) ?? plugin);
}
