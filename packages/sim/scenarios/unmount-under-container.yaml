version: 1
title: Unmounted under a running container
description: >-
  The kubelet restarts during a pod's grace period and takes its volume for unwanted (#113979); populate-
  terminating-pods fixes it.
kubelet: { kubernetes: "1.26" }
explore: { faults: 0 }

steps:
  - create: db-0
  - until: { pod: db-0, is: running }
  - wait: 2s
  - break: { operation: StopContainers, pod: db-0, hangs: true }
  - delete: db-0
  - wait: 5s
  - kubelet: restart
  - wait: 25s
  - mend: { operation: StopContainers, pod: db-0 }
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
