/** Which kubelet is meant. */
export interface KubeletOptions {
  /** `1.25`, `1.25.3` or `v1.25.3`. By default what the log or the scenario says, or else the newest known. */
  readonly kubernetes?: string | undefined;
  /** `A=true,B=false`, as on the kubelet. */
  readonly featureGates?: string | undefined;
  /** Behaviour switches to turn on, whatever the version, such as `wait-counts-uncertain`. */
  readonly with?: readonly string[] | undefined;
  /** Behaviour switches to turn off. */
  readonly without?: readonly string[] | undefined;
}
