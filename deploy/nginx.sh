#!/bin/sh
# Runs nginx. Debian 12's has no `http2` directive and no `resolve`, so it opens a connection for each request.
set -eu

cp /etc/nginx/nginx.conf /secrets/listen-grpc.conf /tmp/
if ! nginx -e stderr -c /tmp/nginx.conf -t 2>/dev/null; then
  sed -i 's/; http2 on;/ http2;/' /tmp/listen-grpc.conf
  sed -i '/upstream pool/d; /Connection ""/d; s/solver pool;/solver solver:8080;/' /tmp/nginx.conf
fi
exec nginx -e stderr -c /tmp/nginx.conf -g 'daemon off;'
