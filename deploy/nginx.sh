#!/bin/sh
# Runs nginx. Since 1.25.1 HTTP/2 has a directive of its own, which Debian 12's nginx does not know.
set -eu

cp /secrets/listen-grpc.conf /tmp/
nginx -e stderr -t 2>/dev/null || sed -i 's/; http2 on;/ http2;/' /tmp/listen-grpc.conf
exec nginx -e stderr -g 'daemon off;'
