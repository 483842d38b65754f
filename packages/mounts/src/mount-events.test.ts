import { resolveKubelet } from '@mountscope/core';
import { expect, it } from 'vitest';
import { mountEvents } from './mount-events.ts';
import { emptyDir, image, manifestsOf, podWith } from './testing/manifests.ts';

const on = (kubernetes) => resolveKubelet({ kubernetes, featureGates: 'ImageVolume=true' });
const types = (pod, ...kubelets) => mountEvents(manifestsOf(pod), ...kubelets).map(({ type }) => type);

it("puts the sentence in an event at the pod's manifest", () => {
  expect(mountEvents(manifestsOf(podWith(emptyDir, { subPath: '/a' })), on('1.34'))).toMatchObject([
    {
      type: 'container.invalidMount',
      file: 2,
      line: 7,
      podUid: 'u1',
      podName: 'web',
      namespace: 'shop',
      volume: 'v',
      text: expect.stringContaining('relative path'),
    },
  ]);
});

it('is silent on a healthy pod, and on a hosts file that is meant', () => {
  expect(types(podWith(emptyDir), on('1.34'))).toEqual([]);
  expect(types(podWith({ configMap: {} }, { mountPath: '/etc/hosts', subPath: 'hosts' }), on('1.34'))).toEqual([]);
});

it('reports only what holds for every version that the log allows', () => {
  const pod = podWith(image, { readOnly: true });
  expect(types(pod, on('1.31'))).toEqual(['container.imageAttributesDropped']);
  expect(types(pod, on('1.31'), on('1.34'))).toEqual([]);
});
