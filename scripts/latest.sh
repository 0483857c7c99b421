#!/bin/sh
# usage: latest.sh DIR
# Puts Debian unstable's Intel compiler, SPIR-V translators and SPIR-V tools into DIR/bin, unless DIR exists.
exec "$(dirname "$0")/unstable.sh" "$1" \
    'intel-ocloc libigc2 libigc2-tools libigdfcl2 llvm-spirv-19 llvm-spirv-22 spirv-tools' \
    bin/ocloc bin/iga64 bin/llvm-spirv-19 bin/llvm-spirv-22 bin/spirv-val bin/spirv-dis bin/spirv-as
