version: 1
title: A failed reconstruction leaves the device mounted
description: >-
  A pod goes while the kubelet is down and its volume cannot be reconstructed, so only the pod's own mount is removed
  (#101791).
explore: { faults: 0 }

steps:
  - create: db-0
  - until: { pod: db-0, is: running }
  - wait: 2s
  - kubelet: stop
  - forceDelete: db-0
  - break: { operation: Reconstruct, volume: data }
  - kubelet: start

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
