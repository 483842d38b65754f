import { expect, it } from 'vitest';
import { resolveKubelet, rulesBetween } from './kubelet.ts';

const has = (name, options) => resolveKubelet(options).switches[name];

it('turns a switch on from its version, and from the patch that has the backport', () => {
  const versions = ['1.20.15', '1.21', '1.21.8', 'v1.21.9-eks-1', '1.22'];
  expect(versions.map((kubernetes) => has('uncertain-after-failed-unmount', { kubernetes }))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

it('lets a gate decide only in the versions that have it', () => {
  const featureGates = 'MountPropagation=true';
  expect(['1.7', '1.9'].map((kubernetes) => has('mount-propagation', { kubernetes, featureGates }))).toEqual([
    false,
    true,
  ]);
});

it('puts an override before the version', () => {
  expect(has('wait-counts-uncertain', { with: ['wait-counts-uncertain'] })).toBe(true);
  expect(has('spec-per-pod', { without: ['spec-per-pod'] })).toBe(false);
});

it('leaves open what a range of versions disagrees on', () => {
  const rules = rulesBetween({ minor: 18, patch: 0 }, { minor: 25, patch: 0 });
  expect([rules['uncertain-mounts'], rules['wait-for-unmount'], rules['new-reconstruction']]).toEqual([
    true,
    null,
    false,
  ]);
});

it.each([
  [{ kubernetes: 'latest' }, /"latest" is not a Kubernetes version/],
  [{ featureGates: 'A=maybe' }, /"A=maybe" is not a feature gate/],
  [{ with: ['constructor'] }, /no switch "constructor"/],
  [{ with: ['spec-per-pod'], without: ['spec-per-pod'] }, /both on and off/],
])('refuses %j', (options, message) => {
  expect(() => resolveKubelet(options)).toThrow(message);
});
