# Nothing goes in or out but what is listed. Give the label arcply/may-call=true to the namespaces of the Gateway's
# proxies, of Prometheus and of any bots that use gRPC.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-dns}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: solver}
spec:
  podSelector: {matchLabels: {app: arcply-solver}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{namespaceSelector: {matchLabels: {arcply/may-call: "true"}}}]
      ports: [{port: 8080}, {port: 50051}]
  egress:
    - {to: [{podSelector: {matchLabels: {app: arcply-redis}}}], ports: [{port: 6379}]}
    - {to: [{podSelector: {matchLabels: {app: arcply-marks}}}], ports: [{port: 6379}]}
    - ports: [{port: 443}]  # the LMS; add the port of https_proxy, if you set that
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: cache}
spec:
  podSelector: {matchLabels: {app: arcply-redis}}
  ingress:
    - {from: [{podSelector: {matchLabels: {app: arcply-solver}}}], ports: [{port: 6379}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: marks}
spec:
  podSelector: {matchLabels: {app: arcply-marks}}
  ingress:
    - {from: [{podSelector: {matchLabels: {app: arcply-solver}}}], ports: [{port: 6379}]}
