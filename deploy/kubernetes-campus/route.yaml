# Attaches to an HTTPS listener of the cluster's Gateway, which holds the certificate. That must pass bodies of 32 MiB,
# and not buffer streams.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: arcply}
spec:
  parentRefs: [{name: from-the-kustomization}]
  hostnames: [from-the-kustomization]
  rules:
    - backendRefs: [{name: arcply-gateway, port: 8080}]
      timeouts: {request: 70s}
