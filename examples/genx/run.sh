#!/bin/bash
# usage: run.sh [PLUGIN]
# Lowers gather.ll, compiles it to a binary for Skylake with ocloc, and shows the sends. Without a
# plugin for LLVM 14, whose bitcode ocloc reads, it installs what is missing and builds one.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
root=$here/../..
if [ $# -eq 0 ]; then
  "$root/scripts/setup.sh" ocloc
  make -C "$root" plugin LLVM=14
fi
plugin=$(realpath "${1:-$root/target/llvm-14/release/libgenx_lower.so}")
cd "$(mktemp -d)"

opt-14 -load-pass-plugin="$plugin" -passes="genx-lower<cpu=skl;kernel=k;validate>" "$here/gather.ll" -o k.bc
ocloc compile -file k.bc -llvm_input -device skl -output k -output_no_suffix \
  -options '-vc-codegen -Xfinalizer -nospillcleanup -Xfinalizer -nospillcompression -Xfinalizer -nosplitonspill'
ocloc disasm -file k -device skl -dump dump >/dev/null 2>&1
echo "== The predicated sends of $PWD/k"
iga64 -d -p=9 dump/k_KernelHeap.dat 2>/dev/null | grep '^(f.*send'
