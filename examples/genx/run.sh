#!/bin/bash
# usage: [DEVICE=skl] run.sh [PLUGIN]
# Lowers gather.ll, compiles it to an Intel GPU binary with ocloc, and shows the sends. Without a
# plugin for LLVM 14, whose bitcode ocloc reads, it installs what is missing and builds one.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
root=$here/../..
device=${DEVICE:-skl}
case $device in
  skl) platform=9 ;;
  dg2) platform=12p71 ;;
  pvc) platform=12p72 ;;
  *) echo "DEVICE must be skl, dg2 or pvc" >&2; exit 2 ;;
esac
if [ $# -eq 0 ]; then
  "$root/scripts/setup.sh" ocloc
  make -C "$root" plugin LLVM=14
fi
plugin=$(realpath "${1:-$root/target/llvm-14/release/libgenx_lower.so}")
cd "$(mktemp -d)"

opt-14 -load-pass-plugin="$plugin" -passes="genx-lower<cpu=$device;validate>" "$here/gather.ll" -o k.bc
ocloc compile -file k.bc -llvm_input -device "$device" -options -vc-codegen -output k -output_no_suffix
ocloc disasm -file k -device "$device" -dump dump >/dev/null 2>&1
echo "== The predicated sends of $PWD/k"
iga64 -d -p=$platform dump/k_KernelHeap.dat 2>/dev/null | grep '^(f.*send'
