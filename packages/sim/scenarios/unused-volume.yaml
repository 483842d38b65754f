version: 1
title: The volume that nobody uses
description: >-
  A pod lists a disk that no container mounts; before 1.16 the kubelet formats and mounts it (#81163).

steps:
  - create: batch
  - until: { pod: batch, is: running }
  - wait: 15s
  - delete: batch
  - until: { pod: batch, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: batch, namespace: shop }
    spec:
      initContainers:
        - name: init
          image: busybox
          volumeMounts:
            - { name: seed, mountPath: /seed }
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: work, mountPath: /scratch }
      volumes:
        - { name: work, emptyDir: {} }
        - { name: seed, emptyDir: {} }
        - { name: spare, fc: { wwids: ["3600a098038303634722b4d59614f6b33"], fsType: ext4 } }
