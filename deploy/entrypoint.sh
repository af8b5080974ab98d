#!/bin/sh
# Runs `arcply`, with the secrets of the first-run step if there are any.
set -eu

# Kernels are compiled when the image is built, for each level that the builder can run. Take the best that runs here.
for level in ${ARCPLY_PROCESSOR_LEVEL:-$(processor-levels.sh)}; do
  [ -d "$ARCPLY_KERNEL_DIR/$level" ] && break
done
export NUMBA_CPU_NAME="$level" NUMBA_CPU_FEATURES= ARCPLY_KERNEL_DIR="$ARCPLY_KERNEL_DIR/$level"
[ "$level" = x86-64-v4 ] && NUMBA_CPU_FEATURES=+avx512vnni,+avx512vpopcntdq

# A solver that is promised more cores than it gets answers late. Like a solver alone, each takes 8 at most.
if [ -z "${ARCPLY_WORKERS:-}" ] && [ -n "${SOLVERS_ON_MACHINE:-}" ]; then
  share=$(($(nproc) / SOLVERS_ON_MACHINE))
  export ARCPLY_WORKERS=$((share < 1 ? 1 : share > 8 ? 8 : share))
fi

if [ -f /secrets/redis-password ]; then
  export ARCPLY_REDIS_URL="${ARCPLY_REDIS_URL:-redis://:$(cat /secrets/redis-password)@redis:6379}"
  export ARCPLY_SIGNING_KEY_FILE=/secrets/signing-keys
  export ARCPLY_LTI_REDIS_URL="${ARCPLY_LTI_REDIS_URL:-redis://:$(cat /secrets/marks-password)@marks:6379}"
  if [ -n "${ARCPLY_API_KEYS:-}${ARCPLY_LTI_URL:-}" ]; then
    export ARCPLY_API_KEYS="${ARCPLY_API_KEYS:-},prometheus:$(cat /secrets/metrics-key):metrics"
  elif [ "${ARCPLY_PUBLISH_ON:-}" = 127.0.0.1 ]; then
    export ARCPLY_ALLOW_OPEN=true
  fi
fi
exec arcply "$@"
