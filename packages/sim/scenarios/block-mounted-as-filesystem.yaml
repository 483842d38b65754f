version: 1
title: A block volume under volumeMounts
description: >-
  The populator refuses the volume, and the wait fails at its next poll.

steps:
  - create: misconfigured
  - wait: 25s
  - delete: misconfigured
  - until: { pod: misconfigured, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: misconfigured, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: raw, mountPath: /mnt/raw }
      volumes:
        - { name: raw, persistentVolumeClaim: { claimName: wrong-mode } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: wrong-mode, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], volumeMode: Block }
