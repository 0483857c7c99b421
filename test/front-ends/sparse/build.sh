#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
set -eu
source=$(dirname "$0")/kernels.mlir
mlir-opt-22 "$source" --sparsifier='enable-runtime-library=false vl=16 reassociate-fp-reductions' -o kernels.mlir
mlir-translate-22 --mlir-to-llvmir kernels.mlir -o kernels.ll
sed -n '/^func.func/{s/^func.func @\([a-z_]*\)(/kernels.ll \1 /; s/: [^%]*/ /g; s/%//g; p}' "$source"
