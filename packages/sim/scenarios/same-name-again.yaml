version: 1
title: A pod comes back under its name
description: >-
  A pod is deleted by force and made again at once, so two pods of one name want the same volume.

steps:
  - create: cache-0
  - until: { pod: cache-0, is: running }
  - wait: 2s
  - forceDelete: cache-0
  - create: cache-0
  - until: { pod: cache-0, is: running }
  - wait: 2s
  - delete: cache-0
  - until: { pod: cache-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: cache-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: cache-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: cache-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
