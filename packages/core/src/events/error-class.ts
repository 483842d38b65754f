/**
 * What a failed SetUp or MountDevice means for the state.
 * `uncertain`: it may have gone through. `transient`: the driver was never called. `final`: nothing is mounted.
 * `noDriver` is final before #120330 and transient since.
 */
export type ErrorClass = 'final' | 'uncertain' | 'transient' | 'noDriver';

/** csi_client.go (isFinalError), csi_mounter.go and csi_attacher.go. The first match decides. */
const CLASSES: readonly (readonly [RegExp, ErrorClass])[] = [
  [
    /not found in the list of registered CSI drivers|failed to get CSI client|failed to create newCsiDriverClient/,
    'noDriver',
  ],
  [
    /failed to (?:fetch publishContext|get publishContext|find the secret|get secret|assemble volume attributes|get service account ?token|check volume lifecycle mode|check fsGroup policy)|fetching Node(?:Publish|Stage)SecretRef/i,
    'transient',
  ],
  [/rpc error: code = (?:Canceled|DeadlineExceeded|Unavailable|ResourceExhausted|Aborted)\b/, 'uncertain'],
  [/applyFSGroup failed|error checking for SELinux support/, 'uncertain'],
];

export function errorClassOf(error: string | null): ErrorClass {
  return CLASSES.find(([pattern]) => pattern.test(error ?? ''))?.[1] ?? 'final';
}
