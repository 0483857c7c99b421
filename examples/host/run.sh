#!/bin/bash
# usage: [DEVICE=bmg] run.sh
# Builds scale.c into a binary for an Intel GPU, and runs it there through OpenCL. It needs genx-lower,
# clang-22, llvm-spirv-22 and ocloc on PATH, and the package ocl-icd-opencl-dev.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
cd "$(mktemp -d)"

clang-22 --target=spirv64 -std=c23 -O2 -c -emit-llvm "$here/scale.c" -o scale.bc
genx-lower scale.bc --cpu "${DEVICE:-bmg}" --emit binary -o scale.bin
echo "Built $PWD/scale.bin"
cc "$here/host.c" -lOpenCL -o host
./host scale.bin
