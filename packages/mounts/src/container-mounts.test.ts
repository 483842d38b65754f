import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  boundClaim,
  claim,
  csi,
  emptyDir,
  hostPath,
  image,
  mountsOn,
  podWith,
  privileged,
} from './testing/manifests.ts';

const POD = '/var/lib/kubelet/pods/u1';
const readOnlyClaim = { persistentVolumeClaim: { claimName: 'c', readOnly: true } };
const asDevice = { volumeMounts: [], volumeDevices: [{ name: 'v', devicePath: '/dev/xvda' }] };

describe('host paths', () => {
  it.each([
    ['1.34', emptyDir, {}, `${POD}/volumes/kubernetes.io~empty-dir/v`],
    ['1.34', hostPath, {}, '/mnt/host'],
    ['1.34', claim, {}, `${POD}/volumes/kubernetes.io~csi/pv-1/mount`],
    ['1.34', claim, { subPath: 'logs' }, `${POD}/volume-subpaths/pv-1/app/0`],
    ['1.34', { flexVolume: { driver: 'example/lvm' } }, {}, `${POD}/volumes/example~lvm/v`],
    ['1.9.3', hostPath, { subPath: 'logs' }, '/mnt/host/logs'],
    ['1.9.4', hostPath, { subPath: 'logs' }, `${POD}/volume-subpaths/v/app/0`],
  ])('on %s, %j with %j', (version, source, mount, path) => {
    expect(mountsOn(version, podWith(source, mount), ...boundClaim(csi)).mount.hostPath).toBe(path);
  });

  it('follows CSI migration', () => {
    const objects = [podWith(claim), ...boundClaim({ gcePersistentDisk: { pdName: 'd' } })];
    expect(mountsOn('1.22', ...objects).mount.hostPath).toBe(`${POD}/volumes/kubernetes.io~gce-pd/pv-1`);
    expect(mountsOn('1.25', ...objects).mount.hostPath).toBe(`${POD}/volumes/kubernetes.io~csi/pv-1/mount`);
  });

  it('leaves open what the manifests do not give', () => {
    const { mount, said } = mountsOn('1.34', podWith(claim, {}, {}, { uid: null }));
    expect(mount).toMatchObject({
      hostPath: null,
      source: '/var/lib/kubelet/pods/<pod UID>/volumes/<plugin>/<PV name>',
    });
    expect(said).toEqual([]);
  });

  it('makes a relative mountPath absolute, and adds the hosts file last', () => {
    const { container } = mountsOn('1.34', podWith(emptyDir, { mountPath: 'data' }));
    expect(container.mounts.map((m) => m.containerPath)).toEqual(['/data', '/etc/hosts']);
    expect(container.mounts[1].hostPath).toBe(`${POD}/etc-hosts`);
  });
});

describe('read-only', () => {
  it.each([
    ['1.34', { configMap: {} }, { readOnly: false }, csi, 'rbind,rprivate,ro'],
    ['1.9.3', { configMap: {} }, {}, csi, 'rbind,rprivate,rw'],
    ['1.34', readOnlyClaim, {}, csi, 'rbind,rprivate,ro'],
    ['1.34', claim, {}, { csi: { ...csi.csi, readOnly: true } }, 'rbind,rprivate,rw'],
    ['1.34', { nfs: { readOnly: true } }, {}, csi, 'rbind,rprivate,ro'],
    ['1.31', hostPath, { readOnly: true, recursiveReadOnly: 'IfPossible' }, csi, 'rbind,rprivate,rro'],
    ['1.30', hostPath, { readOnly: true, recursiveReadOnly: 'Enabled' }, csi, 'rbind,rprivate,ro'],
    ['1.36 VolumeBindMountOptions=true', emptyDir, { bindMountOptions: ['noexec'] }, csi, 'rbind,rprivate,rw,noexec'],
  ])('on %s, %j with %j', (version, source, mount, pv, options) => {
    expect(mountsOn(version, podWith(source, mount), ...boundClaim(pv)).mount.options).toBe(options);
  });
});

describe('propagation', () => {
  it.each([
    ['1.7', 'private'],
    ['1.9', 'private'],
    ['1.9 MountPropagation=true', 'host-to-container'],
    ['1.10.2', 'host-to-container'],
    ['1.10.3', 'private'],
    ['1.11', 'private'],
    [{ without: ['private-by-default'] }, 'host-to-container'],
  ])('defaults on %j to %s, except for the hosts file', (kubelet, propagation) => {
    expect(mountsOn(kubelet, podWith(hostPath)).container.mounts.map((m) => m.propagation)).toEqual([
      propagation,
      'private',
    ]);
  });

  it.each([
    ['None', '/mnt/host:/m:ro', false, false],
    ['HostToContainer', '/mnt/host:/m:ro,rslave', true, false],
    ['Bidirectional', '/mnt/host:/m:ro,rshared', true, true],
  ])('%s gives Docker %s', (mountPropagation, dockerBind, fromHost, toHost) => {
    const pod = podWith(hostPath, { mountPropagation, readOnly: true }, privileged);
    expect(mountsOn('1.23', pod).mount).toMatchObject({ dockerBind, sharing: { fromHost, toHost } });
    expect(mountsOn('1.24', pod).mount.dockerBind).toBeNull();
  });

  it('is dropped while its gate is off, even where it would be refused', () => {
    const { mount, said } = mountsOn('1.9', podWith(hostPath, { mountPropagation: 'Bidirectional' }));
    expect(mount.propagation).toBe('private');
    expect(said).toEqual([
      'error invalid-mount: The API server drops mountPropagation from /m in container app without an error, because the MountPropagation feature gate is off on 1.9.',
    ]);
  });

  it('takes the gate to be on if an API server stored the field, unless told otherwise', () => {
    const pod = podWith(hostPath, { mountPropagation: 'HostToContainer' }, {}, { resourceVersion: '5' });
    expect(mountsOn('1.9', pod)).toMatchObject({
      said: [],
      assumptions: [expect.stringContaining('MountPropagation')],
    });
    expect(mountsOn('1.9 MountPropagation=false', pod).mount.propagation).toBe('private');
  });
});

describe('image volumes', () => {
  const [before, after] = ['1.31 ImageVolume=true', '1.32 ImageVolume=true'];

  it('lose their attributes on 1.31 and keep them on 1.32', () => {
    const pod = podWith(image, { readOnly: true, mountPropagation: 'HostToContainer' });
    expect(mountsOn(before, pod)).toMatchObject({
      mount: { image: true, hostPath: null, options: 'rbind,rprivate,rw' },
      said: [
        'error image-mount-attributes-dropped: The kubelet drops readOnly and mountPropagation: HostToContainer from the image volume v at /m in container app.',
      ],
    });
    expect(mountsOn(after, pod)).toMatchObject({
      mount: { options: 'rbind,rslave,ro', selinuxRelabel: false },
      said: [],
    });
  });

  it('are forced read-only by the switch, on any version', () => {
    const kubelet = { kubernetes: '1.31', featureGates: 'ImageVolume=true', with: ['image-mount-attributes'] };
    expect(mountsOn(kubelet, podWith(image, { readOnly: false })).mount.readonly).toBe(true);
  });

  it('take the place of the hosts file only from 1.32', () => {
    const pod = podWith(image, { mountPath: '/etc/hosts' });
    expect(mountsOn(before, pod)).toMatchObject({
      container: { mounts: [{ image: true }, { image: false }] },
      findings: [{ severity: 'info' }],
    });
    expect(mountsOn(after, pod)).toMatchObject({
      container: { mounts: [{ image: true }] },
      findings: [{ code: 'etc-hosts-shadowed', severity: 'error' }],
    });
  });

  it('take a subPath from 1.33', () => {
    expect(mountsOn(after, podWith(image, { subPath: 'a' })).said[0]).toContain('not allowed in image volume sources');
    expect(mountsOn('1.33 ImageVolume=true', podWith(image, { subPath: 'a' })).mount).toMatchObject({
      subPath: 'a',
      hostPath: null,
    });
  });

  it('vanish while the gate is off, and are an emptyDir before it existed', () => {
    expect(mountsOn('1.34', podWith(image))).toMatchObject({
      mount: { containerPath: '/etc/hosts' },
      findings: [{ severity: 'error' }],
    });
    expect(mountsOn('1.30', podWith(image)).mount.hostPath).toBe(`${POD}/volumes/kubernetes.io~empty-dir/v`);
  });
});

describe('/etc/hosts', () => {
  it.each([
    [emptyDir, { mountPath: '/etc/hosts' }, ['error'], 1],
    [{ configMap: {} }, { mountPath: '/etc/hosts', subPath: 'hosts' }, ['info'], 1],
    [{ hostPath: { path: '/etc/hosts' } }, { mountPath: '/etc/hosts' }, ['info'], 1],
    [emptyDir, { mountPath: '/etc/hosts/' }, [], 2],
  ])('under %j with %j', (source, mount, severities, count) => {
    const { findings, container } = mountsOn('1.34', podWith(source, mount));
    expect(findings.map((f) => f.severity)).toEqual(severities);
    expect(container.mounts).toHaveLength(count);
  });
});

describe('validation', () => {
  const twice = { volumeMounts: [1, 2].map(() => ({ name: 'v', mountPath: '/m' })) };

  it.each([
    [{ name: 'w' }, {}, 'volumeMounts[0].name: Not found: "w"'],
    [{ mountPath: null }, {}, 'mountPath: Required value'],
    [{}, twice, 'volumeMounts[1].mountPath: Invalid value: "/m": must be unique'],
    [{ subPath: '/a' }, {}, 'must be a relative path'],
    [{ subPath: 'a/../b' }, {}, "must not contain '..'"],
    [{ subPath: 'a', subPathExpr: 'b' }, {}, 'mutually exclusive'],
    [
      { mountPropagation: 'Shared' },
      {},
      'Unsupported value: "Shared": supported values: "Bidirectional", "HostToContainer", "None"',
    ],
    [{ mountPropagation: 'Bidirectional' }, {}, 'available only to privileged containers'],
    [{ recursiveReadOnly: 'Enabled' }, {}, 'when readOnly is true'],
    [
      { recursiveReadOnly: 'Enabled', readOnly: true, mountPropagation: 'HostToContainer' },
      {},
      'when mountPropagation is None',
    ],
    [{}, asDevice, 'PersistentVolumeClaim or Ephemeral for block mode'],
    [{}, { volumeDevices: asDevice.volumeDevices }, 'must not already exist in volumeDevices'],
  ])('refuses %j %j', (mount, more, message) => {
    const { container, said } = mountsOn('1.34', podWith(emptyDir, mount, more));
    expect(container).toMatchObject({ refusedBy: 'api-server', mounts: [] });
    expect(said).toEqual([expect.stringContaining(message)]);
  });

  it('lets a name that only starts with two dots pass', () => {
    expect(mountsOn('1.34', podWith(emptyDir, { subPath: '..data' })).said).toEqual([]);
  });

  it('knows no None before it became the default', () => {
    expect(mountsOn('1.10.0', podWith(hostPath, { mountPropagation: 'None' })).said[0]).toContain(
      'Unsupported value: "None"',
    );
  });

  it('gives one finding for all the errors of a volume', () => {
    const { findings } = mountsOn('1.34', podWith(emptyDir, { subPath: '/a/..' }));
    expect(findings).toMatchObject([
      { count: 2, volume: 'v', pod: 'shop/web', uniqueName: 'kubernetes.io/empty-dir/u1-v', file: 2, line: 7 },
    ]);
  });
});

describe('subPathExpr', () => {
  const name = { name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } };

  it.each([
    [{ env: [name, { name: 'B', value: 'x-$(A)' }] }, 'x-web/web'],
    [{ env: [name, { name: 'B', valueFrom: { secretKeyRef: { name: 's' } } }] }, '<B>/web'],
    [{ envFrom: [{ configMapRef: { name: 'c' } }] }, '<B>/<A>'],
  ])('expands from %j', (container, subPath) => {
    expect(mountsOn('1.34', podWith(emptyDir, { subPathExpr: '$(B)/$(A)' }, container)).mount.subPath).toBe(subPath);
  });

  it.each([
    [[{ name: 'A', value: '' }], 'missing value for A, B'],
    [[name, { name: 'B', value: '/private' }], 'must not be an absolute path'],
    [[name, { name: 'B', value: 'private/..' }], "must not contain '..'"],
  ])('stops the container with %j, and quotes no value', (env, message) => {
    const { container, said } = mountsOn('1.34', podWith(emptyDir, { subPathExpr: '$(B)/$(A)' }, { env }));
    expect(container.refusedBy).toBe('kubelet');
    expect(said).toEqual([expect.stringContaining(message)]);
    expect(said[0]).not.toContain('private');
  });
});

describe('block volumes', () => {
  const block = boundClaim({ ...csi, volumeMode: 'Block' });

  it.each([
    [claim, 'mrw'],
    [readOnlyClaim, 'r'],
  ])('become devices: %j', (source, permissions) => {
    expect(mountsOn('1.34', podWith(source, {}, asDevice), ...block).container.devices).toMatchObject([
      { containerPath: '/dev/xvda', hostPath: `${POD}/volumeDevices/kubernetes.io~csi/pv-1`, permissions },
    ]);
  });

  it('stop the pod under volumeMounts', () => {
    expect(mountsOn('1.34', podWith(claim), ...block)).toMatchObject({
      container: { refusedBy: 'kubelet' },
      findings: [{ code: 'volume-mode-mismatch' }],
    });
  });
});

it('never refuses without an error, and never makes a recursive read-only mount writable or shared', () => {
  const mount = fc.record(
    {
      readOnly: fc.boolean(),
      mountPropagation: fc.constantFrom('None', 'HostToContainer', 'Bidirectional', 'constructor'),
      recursiveReadOnly: fc.constantFrom('Disabled', 'IfPossible', 'Enabled'),
      subPathExpr: fc.constantFrom('', 'a', '$(A)', '..'),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 6, max: 36 }),
      fc.constantFrom(emptyDir, hostPath, image, claim),
      mount,
      (minor, source, fields) => {
        const { container, findings } = mountsOn(`1.${minor} ImageVolume=true`, podWith(source, fields));
        expect(container.refusedBy !== null).toBe(findings.some((f) => /refuses|cannot create/.test(f.summary)));
        for (const m of container.mounts.filter((m) => m.recursiveReadOnly))
          expect([m.readonly, m.propagation]).toEqual([true, 'private']);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
