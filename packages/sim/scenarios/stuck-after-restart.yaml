version: 1
title: Stuck in Terminating after a restart
description: >-
  After a restart a volume cannot be set up again, so nothing tears down its old mount (#96635); keep-reconstructed-
  volumes fixes it.
kubelet: { kubernetes: "1.23" }
explore: { faults: 0 }

steps:
  - create: api
  - until: { pod: api, is: running }
  - wait: 2s
  - kubelet: stop
  - break:
      operation: SetUp
      volume: credentials
      error: secret "api-credentials" not found
  - kubelet: start
  - until: { operation: SetUp, volume: credentials, failures: 1 }
  - wait: 5s
  - delete: api
  - until: { pod: api, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: api, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: credentials, mountPath: /mnt/credentials }
      volumes:
        - { name: credentials, secret: { secretName: api-credentials } }
