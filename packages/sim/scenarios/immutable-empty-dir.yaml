version: 1
title: An emptyDir that cannot be removed
description: >-
  TearDown fails for 20 seconds, and WaitForUnmount returns all the same (#113563).

steps:
  - create: test-pd
  - until: { pod: test-pd, is: running }
  - wait: 2s
  - break:
      operation: TearDown
      volume: cache-volume
      error: "unlinkat {path}: operation not permitted"
  - delete: test-pd
  - wait: 20s
  - mend: { operation: TearDown, volume: cache-volume }
  - until: { pod: test-pd, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: test-pd, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: cache-volume, mountPath: /mnt/cache-volume }
      volumes:
        - { name: cache-volume, emptyDir: {} }
