version: 1
title: A mount that is refused
description: >-
  NodePublishVolume gives a final error four times, so the kubelet knows that nothing is mounted.

steps:
  - break:
      operation: SetUp
      volume: data
      error: "rpc error: code = PermissionDenied desc = mount {path}: permission denied"
  - create: report
  - until: { operation: SetUp, volume: data, failures: 4 }
  - mend: { operation: SetUp, volume: data }
  - until: { pod: report, is: running }
  - wait: 2s
  - delete: report
  - until: { pod: report, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: report, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: report-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: report-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
