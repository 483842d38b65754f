version: 1
title: A raw volume is formatted
description: >-
  With block volumes switched off, a kubelet before 1.16 formats an unused raw volume and destroys its data
  (#76044).
kubelet: { kubernetes: "1.15", featureGates: BlockVolume=false }

steps:
  - create: osd-0
  - until: { pod: osd-0, is: running }
  - wait: 15s
  - delete: osd-0
  - until: { pod: osd-0, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: osd-0, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: work, mountPath: /scratch }
      volumes:
        - { name: work, emptyDir: {} }
        - { name: raw, persistentVolumeClaim: { claimName: osd-raw } }
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: { name: osd-raw, namespace: shop }
    spec: { accessModes: [ReadWriteOnce], volumeMode: Block }
