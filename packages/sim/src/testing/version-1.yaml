# A saved scenario that uses every field of version 1. It must open in every release, so it is never edited.
version: 1
title: Every field
description: It uses each step once.
kubelet:
  kubernetes: 1.30
  featureGates: ImageVolume=true
  with: [wait-counts-uncertain]
  without: [cancel-mount-wait]
seed: 7
start: 2025-03-04T10:00:00Z
duration: 10m
explore: { faults: 0, restarts: 0 }

steps:
  - break: { operation: Attach, volume: data, hangs: true }
  - break:
      { operation: SetUp, volume: db-data, pod: shop/db-0, error: "mount {path}: no", takesEffect: false, times: 2 }
  - create: db-0
  - wait: 1m30s
  - mend: { operation: Attach, volume: data, pod: db-0 }
  - until: { operation: SetUp, volume: data, failures: 2 }
  - until: { pod: db-0, is: mounted }
  - when: { pod: db-0, is: running }
    stopDriver: nfs.csi.example.com
  - startDriver: nfs.csi.example.com
  - kubelet: stop
  - kubelet: start
  - wait: 5s
  - reboot: true
  - until: { pod: db-0, is: running }
  - delete: db-0
  - until: { pod: db-0, is: stopped }
  - until: { pod: db-0, is: gone }
  - until: { pod: db-0, is: cleaned }
  - at: 5m
    create: db-0
  - at: 5m500ms
    when: { pod: db-0, is: running }
    forceDelete: db-0
  - at: 6m
    kubelet: restart
  - at: 7m
    leaveBehind: db-0

manifests:
  - apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: { name: nfs.csi.example.com }
    spec: { attachRequired: false }
  - apiVersion: v1
    kind: PersistentVolume
    metadata: { name: share }
    spec:
      csi: { driver: nfs.csi.example.com, volumeHandle: share }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: share, namespace: shop }
    spec: { volumeName: share }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: db-data, namespace: shop }
    spec: {}
---
apiVersion: v1
kind: Pod
metadata: { name: db-0, namespace: shop }
spec:
  containers:
    - name: app
      volumeMounts:
        - { name: data, mountPath: /data }
        - { name: share, mountPath: /share }
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: db-data } }
    - { name: share, persistentVolumeClaim: { claimName: share } }
