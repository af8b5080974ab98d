# Push the image that deploy/Dockerfile builds, name it below, and create the secret: see docs/operating.md.
resources: [solver.yaml, gateway.yaml, redis.yaml]
images:
  - {name: arcply, newName: arcply, newTag: local}
