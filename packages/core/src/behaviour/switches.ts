interface SwitchInfo {
  /** What the kubelet does when it is on. */
  readonly summary: string;
  /** The pull request in kubernetes/kubernetes. */
  readonly upstream: number;
  /** The first minor version that has it; null if no release does. */
  readonly from: number | null;
  /** The first patch release of the minor version before, where it was backported. */
  readonly backportPatch?: number;
  /** A feature gate that decides it from minor version `from` to `until`. */
  readonly gate?: { readonly name: string; readonly from: number; readonly until: number };
}

const switches = {
  'mount-propagation': {
    summary: 'Honours `mountPropagation` on a volume mount.',
    upstream: 46444,
    from: 10,
    gate: { name: 'MountPropagation', from: 8, until: 11 },
  },
  'private-by-default': {
    summary: 'Makes a mount without `mountPropagation` private, not HostToContainer.',
    upstream: 62462,
    from: 11,
    backportPatch: 3,
  },
  'spec-per-pod': {
    summary: "Keeps each pod's own spec of a shared volume, so TearDown finds that pod's directory.",
    upstream: 61549,
    from: 11,
  },
  'skip-unused-volumes': {
    summary: 'The populator leaves out a volume that no container uses.',
    upstream: 81163,
    from: 16,
  },
  'wait-skips-unused-volumes': {
    summary: 'WaitForAttachAndMount does not wait for a volume that no container uses.',
    upstream: 81163,
    from: 16,
  },
  'uncertain-mounts': {
    summary: 'A SetUp or MountDevice that may still have gone through leaves the volume uncertain.',
    upstream: 82492,
    from: 18,
  },
  'uncertain-after-failed-unmount': {
    summary: 'A failed TearDown or UnmountDevice leaves the volume uncertain, not mounted.',
    upstream: 100183,
    from: 22,
    backportPatch: 9,
  },
  'wait-for-unmount': {
    summary: 'The pod worker calls WaitForUnmount before it finishes a terminated pod.',
    upstream: 102344,
    from: 22,
  },
  'keep-reconstructed-volumes': {
    summary: 'After a restart, a wanted volume found on the disk is uncertain until it is mounted again.',
    upstream: 110670,
    from: 25,
  },
  'populate-terminating-pods': {
    summary: 'After a restart, the volumes of a pod that is still stopping enter the desired state.',
    upstream: 114326,
    from: 27,
  },
  'wait-for-volume-paths': {
    summary: "After WaitForUnmount, the pod worker also waits until the pod's volume paths are gone.",
    upstream: 115331,
    from: 27,
  },
  'new-reconstruction': {
    summary: 'After a restart, volumes found on the disk enter the actual state at once, as uncertain.',
    upstream: 113262,
    from: 28,
    gate: { name: 'NewVolumeManagerReconstruction', from: 27, until: 29 },
  },
  'cancel-mount-wait': {
    summary: 'Deleting a pod ends its WaitForAttachAndMount at once, not at the timeout.',
    upstream: 117412,
    from: 28,
  },
  'missing-driver-is-transient': {
    summary: 'A CSI driver that is not registered leaves an uncertain volume uncertain.',
    upstream: 120330,
    from: 29,
  },
  'reconstructed-device-stays-uncertain': {
    summary: 'A failed MountDevice leaves a reconstructed device uncertain, so it is still unstaged later.',
    upstream: 122211,
    from: 30,
  },
  'image-mount-attributes': {
    summary: 'Image volumes keep read-only, propagation and recursive read-only.',
    upstream: 126806,
    from: 32,
  },
  'outer-name-list': {
    summary: 'A volume keeps every name that a pod gives it, so one claim can be listed twice.',
    upstream: 122140,
    from: 35,
  },
  'wait-counts-uncertain': {
    summary: 'WaitForUnmount also waits for uncertain volumes.',
    upstream: 138721,
    from: null,
  },
} as const satisfies Record<string, SwitchInfo>;

export type Switch = keyof typeof switches;

/** The behaviours in which kubelet versions differ. A version is a set of these. */
export const SWITCHES: Readonly<Record<Switch, SwitchInfo>> = switches;
export const SWITCH_NAMES = Object.keys(switches) as readonly Switch[];
