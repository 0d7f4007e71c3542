#!/bin/sh
# Prints the back end that dispatch must choose on this machine, from what Linux says of the CPU.
has() { for feature; do grep -qw "$feature" /proc/cpuinfo || return; done; }
v3="avx2 f16c fma bmi1 bmi2 abm movbe"
if has $v3 avx512f avx512bw avx512cd avx512dq avx512vl; then
    echo avx512
elif has $v3; then
    echo avx2
elif has sse2; then
    echo sse2
else
    echo neon
fi
