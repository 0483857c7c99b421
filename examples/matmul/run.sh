#!/bin/bash
# usage: [CPU=bmg] run.sh [GENX-RUN]
# Lowers matmul.mlir to 2-D blocks and dpas, runs Intel's machine code in the simulator, and checks it
# against the source. Without a genx-run and a current ocloc on PATH, it installs and builds them.
set -euo pipefail
here=$(dirname "$0")
root=$here/../..
if [ $# -eq 0 ]; then
  make -C "$root" setup-latest command LLVM=22
  PATH=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/latest/bin:$PATH
fi
run=${1:-$root/target/llvm-22/release/genx-run}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

mlir-opt-22 "$here/matmul.mlir" --convert-vector-to-scf=full-unroll=true --lower-affine --convert-scf-to-cf \
  --convert-vector-to-llvm=vector-contract-lowering=outerproduct --convert-to-llvm --reconcile-unrealized-casts |
  mlir-translate-22 --mlir-to-llvmir -o "$work/matmul.ll"
"$run" "$work/matmul.ll" --kernel matmul --on "${CPU:-bmg}" --fast-math --narrow-indices --check --remarks \
  memref:"$here/a.npy" memref:"$here/b.npy" memref:"$here/c.npy" 2>&1 | grep -v 'lowered to messages'
