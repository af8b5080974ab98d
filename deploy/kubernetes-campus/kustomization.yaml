# Arcply for a campus, with LTI. Set the image, the address and the Gateway below, and run make-secrets.sh: see docs/kubernetes.md.
namespace: arcply
resources: [namespace.yaml, ../kubernetes, marks.yaml, route.yaml, network.yaml]
images:
  - {name: arcply, newName: arcply, newTag: local}
configMapGenerator:
  - name: arcply-site
    literals:
      - ARCPLY_LTI_URL=https://arcply.example.edu
      - FORWARDED_ALLOW_IPS=*  # the network policy lets only the Gateway's proxies and Prometheus in
secretGenerator:
  - {name: arcply, envs: [arcply.env]}
  - {name: arcply-lti, envs: [lti.env]}
patches:
  - target: {kind: Deployment, name: arcply-solver}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {secretRef: {name: arcply-lti}}}
      - {op: add, path: /spec/template/spec/containers/0/envFrom/-, value: {configMapRef: {name: arcply-site}}}
  - target: {kind: HTTPRoute}
    patch: |
      - {op: replace, path: /spec/parentRefs/0, value: {namespace: gateway, name: campus, sectionName: https}}
replacements:
  - source: {kind: ConfigMap, name: arcply-site, fieldPath: data.ARCPLY_LTI_URL, options: {delimiter: /, index: 2}}
    targets:
      - {select: {kind: HTTPRoute}, fieldPaths: [spec.hostnames.0]}
