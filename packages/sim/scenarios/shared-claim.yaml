version: 1
title: Two pods, one claim
description: >-
  Two pods use one claim under different names, and the device stays mounted until the last has gone.

steps:
  - create: media-writer
  - create: media-reader
  - until: { pod: media-writer, is: running }
  - until: { pod: media-reader, is: running }
  - wait: 2s
  - delete: media-reader
  - until: { pod: media-reader, is: gone }
  - wait: 2s
  - delete: media-writer
  - until: { pod: media-writer, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: media-writer, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: output, mountPath: /mnt/output }
      volumes:
        - { name: output, persistentVolumeClaim: { claimName: media } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: media-reader, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: input, mountPath: /mnt/input }
      volumes:
        - { name: input, persistentVolumeClaim: { claimName: media } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: media, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
