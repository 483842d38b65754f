version: 1
title: Image volumes
description: >-
  Five pods mount an image, and 1.31 drops the attributes that they ask for (#126806).
kubelet: { featureGates: ImageVolume=true }

steps:
  - create: image-default
  - until: { pod: image-default, is: running }
  - wait: 2s
  - delete: image-default
  - until: { pod: image-default, is: gone }
  - create: image-rw
  - until: { pod: image-rw, is: running }
  - wait: 2s
  - delete: image-rw
  - until: { pod: image-rw, is: gone }
  - create: image-rro
  - until: { pod: image-rro, is: running }
  - wait: 2s
  - delete: image-rro
  - until: { pod: image-rro, is: gone }
  - create: image-slave
  - until: { pod: image-slave, is: running }
  - wait: 2s
  - delete: image-slave
  - until: { pod: image-slave, is: gone }
  - create: image-hosts
  - until: { pod: image-hosts, is: mounted }
  - wait: 2s
  - delete: image-hosts
  - until: { pod: image-hosts, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: image-default, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: models, mountPath: /volume }
      volumes:
        - { name: models, image: { reference: "registry.example.com/models:v1" } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: image-rw, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: models, mountPath: /volume, readOnly: false }
      volumes:
        - { name: models, image: { reference: "registry.example.com/models:v1" } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: image-rro, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: models, mountPath: /volume, readOnly: true, recursiveReadOnly: Enabled }
      volumes:
        - { name: models, image: { reference: "registry.example.com/models:v1" } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: image-slave, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: models, mountPath: /volume, mountPropagation: HostToContainer }
      volumes:
        - { name: models, image: { reference: "registry.example.com/models:v1" } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: image-hosts, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: models, mountPath: /etc/hosts }
      volumes:
        - { name: models, image: { reference: "registry.example.com/models:v1" } }
