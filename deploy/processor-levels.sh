#!/bin/sh
# Prints the levels of processor that this machine can run, the fastest first. The image has kernels for each.
set -eu

has() {
  for flag; do
    grep -qw -m1 "$flag" "${CPUINFO:-/proc/cpuinfo}" || return 1
  done
}

if has avx2 bmi1 bmi2 f16c fma abm movbe; then
  if has avx512f avx512bw avx512cd avx512dq avx512vl avx512_vnni avx512_vpopcntdq; then
    echo x86-64-v4
  fi
  echo x86-64-v3
fi
if has sse4_2 popcnt; then echo x86-64-v2; else echo generic; fi
