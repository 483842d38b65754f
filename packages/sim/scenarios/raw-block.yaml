version: 1
title: A raw block volume
description: >-
  A block volume is mapped into a pod and unmapped again.

steps:
  - create: osd-0
  - until: { pod: osd-0, is: running }
  - wait: 2s
  - delete: osd-0
  - until: { pod: osd-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: osd-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeDevices:
            - { name: raw, devicePath: /dev/xvda }
      volumes:
        - { name: raw, persistentVolumeClaim: { claimName: osd-raw } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: osd-raw, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], volumeMode: Block }
