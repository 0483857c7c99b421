#!/bin/sh
# usage: on-hosts.sh <MODULE
# Runs a module as plain x86-64, with and without optimization, and prints the output if both agree.
# llc also compiles it for the cpus that a user's host may be.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cat >"$folder/module"
for level in -O0 -O2; do
    for cpu in haswell skylake-avx512; do
        llc $level -mcpu=$cpu -filetype=null <"$folder/module"
    done
    lli $level -jit-kind=mcjit -mcpu=x86-64 "$folder/module" >"$folder/output$level"
done
diff "$folder/output-O0" "$folder/output-O2" >&2
cat "$folder/output-O0"
