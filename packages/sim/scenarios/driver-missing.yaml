version: 1
title: A driver that is not registered
description: >-
  The volume is attached, but its CSI driver does not run on the node.

steps:
  - stopDriver: absent.csi.example.com
  - create: legacy-0

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: legacy-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: data, mountPath: /mnt/data }
      volumes:
        - { name: data, persistentVolumeClaim: { claimName: legacy-data } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: legacy-data, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], volumeName: legacy-pv }
  - apiVersion: v1
    kind: PersistentVolume
    metadata: { name: legacy-pv }
    spec:
      csi: { driver: absent.csi.example.com, volumeHandle: vol-0a1b2c3d }
