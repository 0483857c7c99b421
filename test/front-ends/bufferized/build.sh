#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
set -eu
source=$(dirname "$0")/kernels.mlir
mlir-opt-22 "$source" -o kernels.mlir --convert-elementwise-to-linalg --one-shot-bufferize='bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map' \
    --buffer-results-to-out-params='modify-public-functions hoist-static-allocs' --buffer-deallocation-pipeline \
    --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf --expand-strided-metadata \
    --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-vector-to-llvm \
    --convert-to-llvm --reconcile-unrealized-casts
mlir-translate-22 --mlir-to-llvmir kernels.mlir -o kernels.ll
sed -n 's/^func.func @\([a-z_]*\)(.* -> !floats .*/kernels.ll \1 x k out/p
    s/^func.func @\([a-z_]*\)(.* -> !integers .*/kernels.ll \1 x k counts/p' "$source"
