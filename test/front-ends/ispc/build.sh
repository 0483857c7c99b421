#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
set -eu
source=$(dirname "$0")/kernels.ispc
"$GENX_FRONT_ENDS/ispc/bin/ispc" "$source" --target=generic-i32x8 --addressing=64 -O2 --woff --emit-llvm-text -o kernels.ll
sed -n 's/^KERNEL(\(.*\)) {$/kernels.ll \1 out counts x k n/p' "$source"
