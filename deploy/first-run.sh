#!/bin/sh
# Writes the stack's secrets to their volume, keeping any that are there, and the settings that follow from them.
set -eu
umask 077
cd /secrets

if [ -z "${ARCPLY_API_KEYS:-}${ARCPLY_LTI_URL:-}" ] && [ "$ARCPLY_PUBLISH_ON" != 127.0.0.1 ]; then
  echo "Publishing on $ARCPLY_PUBLISH_ON would let strangers in. Set ARCPLY_API_KEYS first." >&2
  exit 1
fi

for name in redis-password marks-password signing-keys metrics-key grafana-password; do
  [ -s $name ] || python3 -c 'import secrets; print(secrets.token_hex(32), end="")' >$name
done
echo "requirepass $(cat redis-password)" >redis.conf
echo "requirepass $(cat marks-password)" >marks.conf

tls=
: >tls.conf
if [ -e /tls/cert.pem ]; then
  if [ ! -r /tls/cert.pem ] || [ ! -r /tls/key.pem ]; then
    echo "deploy/tls needs cert.pem and key.pem, both readable by user 10001." >&2
    exit 1
  fi
  tls=ssl
  echo "ssl_certificate /tls/cert.pem; ssl_certificate_key /tls/key.pem;" >tls.conf
fi
echo "listen 8080 $tls;" >listen-rest.conf
echo "listen 50051 $tls; http2 on;" >listen-grpc.conf
