import type { ContainerManifest, Kubelet, VolumeMountManifest } from '@mountscope/core';
import { type GatedField, lackOf, supports } from './features.ts';
import type { Problem } from './mount-finding.ts';

/** A lost field is only a note where the container still gets the same files. */
const SEVERITY = {
  mountPropagation: 'warning',
  subPathExpr: 'warning',
  recursiveReadOnly: 'info',
  bindMountOptions: 'info',
} as const satisfies Partial<Record<GatedField & keyof VolumeMountManifest, Problem['severity']>>;

const FIELDS = Object.keys(SEVERITY) as readonly (keyof typeof SEVERITY)[];
const DEFAULTS: readonly unknown[] = [undefined, '', 'None', 'Disabled'];

/** The container as the API server stores it: without the fields that its version lacks or has gated off. */
export function dropDisabledFields(
  container: ContainerManifest,
  kubelet: Kubelet,
): { readonly container: ContainerManifest; readonly problems: readonly Problem[] } {
  const { name, volumeMounts = [], volumeDevices = [] } = container;
  const dropped = (field: GatedField, severity: Problem['severity'], volume?: string, path?: string): Problem => {
    const { why, advice } = lackOf(kubelet, field);
    const summary = `The API server drops ${field} from ${path} in container ${name} without an error, because ${why}.`;
    return { code: 'invalid-mount', severity, volume: volume ?? null, summary, advice };
  };
  const lacking = FIELDS.filter((field) => !supports(kubelet, field));
  const cleared = Object.fromEntries(lacking.map((field) => [field, undefined]));
  const hasDevices = supports(kubelet, 'volumeDevices');
  return {
    container: {
      ...container,
      volumeMounts: volumeMounts.map((mount) => ({ ...mount, ...cleared })),
      volumeDevices: hasDevices ? volumeDevices : [],
    },
    problems: [
      ...volumeMounts.flatMap((mount) =>
        lacking
          .filter((field) => !DEFAULTS.includes(mount[field]))
          .map((field) => dropped(field, SEVERITY[field], mount.name, mount.mountPath)),
      ),
      ...(hasDevices
        ? []
        : volumeDevices.map((device) => dropped('volumeDevices', 'warning', device.name, device.devicePath))),
    ],
  };
}
