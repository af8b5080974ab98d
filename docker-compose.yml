# `docker compose up` needs no editing. docs/operating.md lists the variables that change it.
name: arcply

x-confined: &confined
  user: "10001:10001"
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: {driver: json-file, options: {max-size: 20m, max-file: "3"}}

x-access: &access
  ARCPLY_API_KEYS: ${ARCPLY_API_KEYS:-}
  ARCPLY_PUBLISH_ON: ${ARCPLY_PUBLISH_ON:-127.0.0.1}
  ARCPLY_ALLOWED_HOSTS: ${ARCPLY_ALLOWED_HOSTS:-}
  ARCPLY_LTI_URL: ${ARCPLY_LTI_URL:-}

x-arcply: &arcply
  <<: *confined
  image: arcply:local
  pull_policy: never
  init: true
  stop_grace_period: 30s
  volumes: ["secrets:/secrets:ro"]

services:
  first-run:
    <<: *arcply
    build: {context: ., dockerfile: deploy/Dockerfile}
    entrypoint: first-run.sh
    environment: *access
    volumes: ["secrets:/secrets", "marks:/marks", "./deploy/tls:/tls:ro"]  # a new volume takes its owner from this image
    healthcheck: {disable: true}
    restart: "no"

  redis:
    <<: *confined
    image: redis:7
    command: >-
      redis-server /secrets/redis.conf --save "" --dir /tmp
      --maxmemory ${ARCPLY_REDIS_MEMORY:-512mb} --maxmemory-policy allkeys-lru
    volumes: ["secrets:/secrets:ro"]
    healthcheck:
      test: REDISCLI_AUTH=$$(cat /secrets/redis-password) redis-cli ping | grep -q PONG
      interval: 5s
    depends_on:
      first-run: {condition: service_completed_successfully}

  marks:
    <<: *confined
    image: redis:7
    command: >-
      redis-server /secrets/marks.conf --save "" --dir /marks
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["secrets:/secrets:ro", "marks:/marks"]
    healthcheck:
      test: REDISCLI_AUTH=$$(cat /secrets/marks-password) redis-cli ping | grep -q PONG
      interval: 5s
    depends_on:
      first-run: {condition: service_completed_successfully}

  solver:
    <<: *arcply
    command: serve
    environment:
      <<: *access
      ARCPLY_WORKERS: ${ARCPLY_WORKERS:-}
      SOLVERS_ON_MACHINE: 2  # as many as `replicas`; by default they divide the machine's cores
      ARCPLY_TIME_CAP: ${ARCPLY_TIME_CAP:-60}
      ARCPLY_QUEUE_SIZE: ${ARCPLY_QUEUE_SIZE:-256}
      ARCPLY_RATE_LIMIT: ${ARCPLY_RATE_LIMIT:-200}
      ARCPLY_GAMES: ${ARCPLY_GAMES:-}
      ARCPLY_ENGINES: ${ARCPLY_ENGINES:-}
      ARCPLY_CORS_ORIGINS: ${ARCPLY_CORS_ORIGINS:-}
      https_proxy:  # for calls to an LMS; passed on only if it is set
      no_proxy:
      FORWARDED_ALLOW_IPS: "*"  # only nginx can reach it, and nginx overwrites those headers
    volumes: ["secrets:/secrets:ro", "${ARCPLY_GAMES_FOLDER:-./examples}:/games:ro"]
    deploy: {replicas: 2}
    depends_on:
      redis: {condition: service_started}
      marks: {condition: service_started}

  nginx:
    <<: *confined
    image: nginx:stable
    entrypoint: [sh, /nginx.sh]
    ports:
      - ${ARCPLY_PUBLISH_ON:-127.0.0.1}:${ARCPLY_HTTP_PORT:-8080}:8080
      - ${ARCPLY_PUBLISH_ON:-127.0.0.1}:${ARCPLY_GRPC_PORT:-50051}:50051
    volumes:
      - ./deploy/nginx.sh:/nginx.sh:ro
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/tls:/tls:ro
      - secrets:/secrets:ro
    stop_signal: SIGQUIT
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/8080"]
      interval: 5s
    depends_on:
      solver: {condition: service_healthy}

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    command: [--config.file=/monitoring/prometheus.yml, --storage.tsdb.path=/tmp/data, --storage.tsdb.retention.size=200MB]
    volumes: ["./deploy/monitoring:/monitoring:ro", "secrets:/secrets:ro"]
    depends_on:
      first-run: {condition: service_completed_successfully}

  grafana:
    <<: *confined
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /secrets/grafana-password
      GF_PATHS_DATA: /tmp/data
      GF_PATHS_PLUGINS: /tmp/plugins
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /monitoring/dashboard.json
    volumes:
      - ./deploy/monitoring:/monitoring:ro
      - ./deploy/monitoring/datasource.yml:/etc/grafana/provisioning/datasources/prometheus.yml:ro
      - secrets:/secrets:ro
    depends_on: [prometheus]

volumes:
  secrets:
  marks:
