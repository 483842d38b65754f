version: 1
title: Container mounts
description: >-
  One pod has mounts of each propagation mode, and another puts a volume at /etc/hosts.

steps:
  - create: agent
  - until: { pod: agent, is: running }
  - wait: 2s
  - delete: agent
  - until: { pod: agent, is: gone }
  - create: own-hosts
  - until: { pod: own-hosts, is: mounted }
  - wait: 2s
  - delete: own-hosts
  - until: { pod: own-hosts, is: gone }

manifests:
  - apiVersion: v1
    kind: Pod
    metadata: { name: agent, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          securityContext: { privileged: true }
          volumeMounts:
            - { name: host, mountPath: /default }
            - { name: host, mountPath: /ro, readOnly: true }
            - { name: host, mountPath: /slave, mountPropagation: HostToContainer }
            - { name: host, mountPath: /shared, mountPropagation: Bidirectional }
            - { name: work, mountPath: /sub, subPath: logs }
            - { name: config, mountPath: /config }
            - { name: host, mountPath: /rro, readOnly: true, recursiveReadOnly: Enabled }
      volumes:
        - { name: host, hostPath: { path: /mnt/host } }
        - { name: work, emptyDir: {} }
        - { name: config, configMap: { name: agent-config } }
  - apiVersion: v1
    kind: Pod
    metadata: { name: own-hosts, namespace: shop }
    spec:
      containers:
        - name: app
          image: busybox
          volumeMounts:
            - { name: work, mountPath: /etc/hosts }
      volumes:
        - { name: work, emptyDir: {} }
