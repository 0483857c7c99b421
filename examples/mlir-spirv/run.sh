#!/bin/sh
# Installs what is missing, builds the command for LLVM 22, and runs main.rs on two runtimes for CPUs.
set -eu
cd "$(dirname "$0")/../.."
scripts/setup.sh mlir
scripts/setup.sh spirv
mkdir -p target
sh test/programs/lower.sh examples/mlir-spirv/scale.mlir >target/scale.ll
export OCL_ICD_VENDORS="${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/opencl/lib/libintelocl.so"
export VK_ICD_FILENAMES=/usr/share/vulkan/icd.d/lvp_icd.x86_64.json
make example NAME=mlir-spirv LLVM=22 ARGS='target/llvm-22/release/genx-lower target/scale.ll'
