version: 1
title: NodeUnstageVolume is never sent
description: >-
  An uncertain device counts as not mounted once its driver is away (#120268); missing-driver-is-transient fixes it.
kubelet: { kubernetes: "1.28" }
explore: { faults: 0 }

steps:
  - break:
      operation: MountDevice
      volume: data
      error: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"
      takesEffect: true
  - create: db-0
  - until: { operation: MountDevice, volume: data, failures: 1 }
  - stopDriver: disk.csi.example.com
  - until: { operation: MountDevice, volume: data, failures: 2 }
  - forceDelete: db-0
  - until: { pod: db-0, is: stopped }
  - wait: 5s
  - startDriver: disk.csi.example.com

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
