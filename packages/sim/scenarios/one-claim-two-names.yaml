version: 1
title: One claim under two names
description: >-
  A pod lists one claim twice, and waits for ever for the name that the kubelet dropped (#99453); outer-name-list
  fixes it.
kubelet: { kubernetes: "1.34" }
explore: { faults: 0 }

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
            - { name: logs, mountPath: /mnt/logs }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: db-data } }
        - { name: logs, persistentVolumeClaim: { claimName: db-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: db-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
