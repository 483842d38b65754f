version: 1
title: A mount that times out, and happens
description: >-
  NodePublishVolume mounts the volume but answers too late, so the volume is uncertain when its pod is deleted.

steps:
  - break:
      operation: SetUp
      volume: data
      error: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
      takesEffect: true
  - create: queue-0
  - until: { operation: SetUp, volume: data, failures: 4 }
  - wait: 1s
  - delete: queue-0
  - until: { pod: queue-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: queue-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: queue-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: queue-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
