#!/bin/sh
# usage: install.sh BUILD LLVM VERSION PREFIX
# Nothing that is installed names PREFIX, so the whole can move.
set -eu
build=$1 llvm=$2 version=$3 prefix=$4

install -Dm 755 "$build/libgenx_lower.so" "$prefix/lib/genx-lower/llvm-$llvm/libgenx_lower.so"
install -Dm 755 "$build/genx-lower" "$prefix/bin/genx-lower-$llvm"
install -Dm 755 "$build/genx-run" "$prefix/bin/genx-run"
install -Dm 644 -t "$prefix/share/doc/genx-lower" README.md CHANGELOG.md LICENSE
install -Dm 644 -t "$prefix/share/doc/genx-lower/docs" docs/*.md
install -Dm 644 -t "$prefix/lib/cmake/GenXLower" cmake/GenXLowerConfig.cmake
sed "s/@VERSION@/$version/" cmake/GenXLowerConfigVersion.cmake.in \
    > "$prefix/lib/cmake/GenXLower/GenXLowerConfigVersion.cmake"

# Builds for several LLVMs share a prefix; the plain name is the newest of them.
cd "$prefix/bin"
for newest in genx-lower-[0-9][0-9]; do :; done
ln -sfn "$newest" genx-lower
