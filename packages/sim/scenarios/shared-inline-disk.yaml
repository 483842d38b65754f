version: 1
title: Two pods, one disk, two names
description: >-
  Two pods name one disk inline; before 1.11 the second pod's TearDown takes the first pod's path (#61248).

steps:
  - create: test-pd1
  - until: { pod: test-pd1, is: running }
  - wait: 2s
  - create: test-pd2
  - until: { pod: test-pd2, is: running }
  - wait: 2s
  - delete: test-pd2
  - until: { pod: test-pd2, is: cleaned }
  - delete: test-pd1
  - until: { pod: test-pd1, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: test-pd1, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: test-volume-0, mountPath: /mnt/test-volume-0 }
      volumes:
        - { name: test-volume-0, fc: { wwids: ["3600a098038303634722b4d59614f6b33"], fsType: ext4 } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: test-pd2, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: test-volume-1, mountPath: /mnt/test-volume-1 }
      volumes:
        - { name: test-volume-1, fc: { wwids: ["3600a098038303634722b4d59614f6b33"], fsType: ext4 } }
