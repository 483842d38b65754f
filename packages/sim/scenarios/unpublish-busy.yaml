version: 1
title: A busy mount
description: >-
  NodeUnpublishVolume fails five times because something holds the mount.

steps:
  - create: db-0
  - until: { pod: db-0, is: running }
  - wait: 2s
  - break:
      operation: TearDown
      volume: data
      error: "kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = umount: {path}: target is busy."
  - delete: db-0
  - until: { operation: TearDown, volume: data, failures: 5 }
  - mend: { operation: TearDown, volume: data }
  - until: { pod: db-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: db-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: db-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: db-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
