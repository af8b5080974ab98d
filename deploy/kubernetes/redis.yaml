# One cache node. For a Redis Cluster, leave this out and put a redis+cluster:// URL in the secret.
apiVersion: apps/v1
kind: Deployment
metadata: {name: arcply-redis}
spec:
  selector:
    matchLabels: {app: arcply-redis}
  template:
    metadata:
      labels: {app: arcply-redis}
    spec:
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 10001, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: redis
          image: redis:7
          args: [redis-server, --save, "", --maxmemory, 1gb, --maxmemory-policy, allkeys-lru, --requirepass, $(PASSWORD)]
          env:
            - {name: PASSWORD, valueFrom: {secretKeyRef: {name: arcply, key: REDIS_PASSWORD}}}
          resources:
            requests: {cpu: 250m, memory: 1200Mi}
            limits: {memory: 1500Mi}
          readinessProbe: {tcpSocket: {port: 6379}}
          livenessProbe: {tcpSocket: {port: 6379}}
          securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
---
apiVersion: v1
kind: Service
metadata: {name: arcply-redis}
spec:
  selector: {app: arcply-redis}
  ports: [{name: redis, port: 6379}]
