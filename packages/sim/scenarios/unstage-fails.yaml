version: 1
title: A device that will not unmount
description: >-
  NodeUnstageVolume fails four times on a stale handle after the pod has gone.

steps:
  - break:
      operation: UnmountDevice
      volume: data
      error: "kubernetes.io/csi: attacher.UnmountDevice failed: rpc error: code = Internal desc = stat {path}: stale file handle"
  - create: ledger-0
  - until: { pod: ledger-0, is: running }
  - wait: 2s
  - delete: ledger-0
  - until: { pod: ledger-0, is: gone }
  - until: { operation: UnmountDevice, volume: data, failures: 4 }
  - mend: { operation: UnmountDevice, volume: data }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: ledger-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: ledger-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: ledger-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
