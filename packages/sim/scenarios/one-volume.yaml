version: 1
title: A volume's life
description: >-
  One pod with one CSI volume goes through attach, MountDevice and SetUp, and back.

steps:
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
