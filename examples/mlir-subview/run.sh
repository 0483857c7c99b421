#!/bin/bash
# usage: [CPU=Gen9] run.sh [PLUGIN]
# Lowers tile.mlir to legal GenX messages, shows them, and runs them on the host. Without a plugin
# for LLVM 22, it installs what is missing and builds one.
set -euo pipefail
here=$(dirname "$0")
root=$here/../..
cpu=${CPU:-Gen9}
if [ $# -eq 0 ]; then
  "$root/scripts/setup.sh" mlir
  make -C "$root" plugin LLVM=22
fi
plugin=${1:-$root/target/llvm-22/release/libgenx_lower.so}
passes() { opt-22 -load-pass-plugin="$plugin" -S -passes="$1"; }
kernel() { sed -n '/^define.*@row_backwards/,/^}/p'; }

portable=$(mlir-opt-22 "$here/tile.mlir" --expand-strided-metadata --lower-affine \
  --convert-scf-to-cf --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts |
  mlir-translate-22 --mlir-to-llvmir)
lowered=$(passes "genx-lower<cpu=$cpu;validate>,genx-verify<cpu=$cpu>" <<<"$portable")

echo "== From MLIR"
kernel <<<"$portable"
echo "== After genx-lower<cpu=$cpu>"
kernel <<<"$lowered"
echo "== Run under genx-emulate"
passes genx-emulate <<<"$lowered" | lli-22
echo
