version: 1
title: A Secret that does not exist
description: >-
  SetUp keeps failing, and the pod's wait times out after two minutes.

steps:
  - break:
      operation: SetUp
      volume: credentials
      error: secret "api-credentials" not found
  - create: api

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
            - { name: tmp, mountPath: /mnt/tmp }
      volumes:
        - { name: credentials, secret: { secretName: api-credentials } }
        - { name: tmp, emptyDir: {} }
