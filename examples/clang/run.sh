#!/bin/bash
# usage: [CPU=Gen9] run.sh [PLUGIN]
# Has clang vectorize lookup.c and lower it to GenX messages, then runs those on the host. Without a
# plugin for LLVM 22, it installs what is missing and builds one.
set -euo pipefail
here=$(dirname "$0")
root=$here/../..
if [ $# -eq 0 ]; then
  "$root/scripts/setup.sh" clang
  make -C "$root" plugin LLVM=22
fi
plugin=${1:-$root/target/llvm-22/release/libgenx_lower.so}

# The vectorizer makes gathers only for a cpu that has them. The sed then lets the result run on any.
GENX_LOWER="cpu=${CPU:-Gen9};validate;emulate" \
  clang-22 -O2 -march=skylake-avx512 -fpass-plugin="$plugin" -Rpass=genx -S -emit-llvm "$here/lookup.c" -o - |
  sed -E 's/"(target|tune)-(cpu|features)"="[^"]*"//g' | lli-22
