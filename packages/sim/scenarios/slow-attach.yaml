version: 1
title: A slow attachment
description: >-
  The controller takes 45 seconds to attach the volume.

steps:
  - break: { operation: Attach, volume: data, hangs: true }
  - create: warehouse-0
  - wait: 45s
  - mend: { operation: Attach, volume: data }
  - until: { pod: warehouse-0, is: running }
  - wait: 2s
  - delete: warehouse-0
  - until: { pod: warehouse-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: warehouse-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: warehouse-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: warehouse-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
