#!/bin/sh
# usage: with-host.sh HOST.c PROGRAM <MODULE
# Links an emulated module with a host in C. Not every LLVM comes with its clang.
set -eu
llc -O0 -filetype=obj -relocation-model=pic -o "$2.o"
cc "$1" "$2.o" -lm -o "$2"
