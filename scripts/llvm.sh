#!/bin/sh
# usage: llvm.sh LLVM DIR
# Prints the llvm-config of that major version, and installs it if it is missing: from the system's
# packages if they have it, or else into DIR, from conda-forge or, after LLVM 22, from Debian unstable.
set -eu
llvm=$1 prefix=$2 scripts=$(dirname "$0")

if apt-cache show "llvm-$llvm-dev" 2>/dev/null | grep -q .; then
    "$scripts/setup.sh" build "$llvm" >&2
    echo "llvm-config-$llvm"
    exit
fi
if [ "$llvm" -gt 22 ]; then
    "$scripts/unstable.sh" "$prefix" "llvm-$llvm-dev" \
        $(printf "lib/llvm-$llvm/bin/%s " llvm-config llvm-as llvm-dis opt llc lli) >&2
    ln -sf "root/usr/lib/llvm-$llvm/include" "root/usr/lib/llvm-$llvm/lib" "$prefix"
    # LLVM's library looks for those that it needs in ../lib.
    ln -sfn x86_64-linux-gnu "$prefix/root/usr/lib/lib"
elif [ ! -e "$prefix/installed" ]; then
    echo "Installing LLVM $llvm from conda-forge into $prefix, with micromamba" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        "llvmdev=$llvm" >&2
    touch "$prefix/installed"
fi
echo "$prefix/bin/llvm-config"
