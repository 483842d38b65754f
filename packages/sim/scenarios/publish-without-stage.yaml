version: 1
title: Published without being staged
description: >-
  NodeUnstageVolume times out but completes, and the next pod gets the node's own disk (#100182); uncertain-after-
  failed-unmount fixes it.
kubelet: { kubernetes: "1.20" }
explore: { faults: 0 }

steps:
  - create: db-0
  - until: { pod: db-0, is: running }
  - wait: 2s
  - break:
      operation: UnmountDevice
      volume: data
      error: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
      takesEffect: true
      times: 1
  - forceDelete: db-0
  - until: { operation: UnmountDevice, volume: data, failures: 1 }
  - create: db-0
  - until: { pod: db-0, is: running }
  - wait: 2s
  - delete: db-0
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
