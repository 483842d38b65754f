version: 1
title: A driver that is still busy
description: >-
  NodeStageVolume answers Aborted four times, which leaves the device uncertain.

steps:
  - break:
      operation: MountDevice
      volume: data
      error: "rpc error: code = Aborted desc = an operation with the given Volume ID already exists"
  - create: search-0
  - until: { operation: MountDevice, volume: data, failures: 4 }
  - mend: { operation: MountDevice, volume: data }
  - until: { pod: search-0, is: running }
  - wait: 2s
  - delete: search-0
  - until: { pod: search-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: search-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: search-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: search-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
