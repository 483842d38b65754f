version: 1
title: A healthy pod
description: >-
  A pod with six kinds of volume starts, runs and is deleted, and nothing goes wrong.

steps:
  - create: web
  - until: { pod: web, is: running }
  - wait: 2s
  - delete: web
  - until: { pod: web, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: web, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: cache, mountPath: /mnt/cache }
            - { name: shm, mountPath: /mnt/shm }
            - { name: config, mountPath: /mnt/config }
            - { name: tls, mountPath: /mnt/tls }
            - { name: podinfo, mountPath: /mnt/podinfo }
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: cache, emptyDir: {} }
        - { name: shm, emptyDir: { medium: Memory } }
        - { name: config, configMap: { name: web-config } }
        - { name: tls, secret: { secretName: web-tls } }
        - { name: podinfo, downwardAPI: { items: [{ path: name, fieldRef: { fieldPath: metadata.name } }] } }
        - { name: data, persistentVolumeClaim: { claimName: web-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: web-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce] }
