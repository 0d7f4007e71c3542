#!/bin/sh
# Prints the back end that dispatch must choose on this machine, from what Linux says of the CPU.
has() { grep -qw "$1" /proc/cpuinfo; }
if has avx512bw && has avx512vl; then
    echo avx512
elif has avx2; then
    echo avx2
elif has sse2; then
    echo sse2
else
    echo neon
fi
