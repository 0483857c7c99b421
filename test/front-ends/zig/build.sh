#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
set -eu
source=$(dirname "$0")/kernels.zig
"$GENX_FRONT_ENDS/python/bin/python" -m ziglang build-obj "$source" -O ReleaseSafe -target x86_64-freestanding \
    --cache-dir cache -fllvm -fno-emit-bin -femit-llvm-ir=kernels.ll
sed -n 's/^export fn \([a-z_]*\)(.*/kernels.ll \1 out counts x k n/p' "$source"
