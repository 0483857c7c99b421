#!/bin/sh
# Installs what is missing, builds the command for LLVM 22, and runs main.rs.
set -eu
cd "$(dirname "$0")/../.."
scripts/setup.sh mlir
scripts/setup.sh spirv
make example NAME=mlir-spirv LLVM=22
