#!/bin/sh
# usage: on-hosts.sh <MODULE
# Runs a module as plain x86-64 and without AVX-512, with and without optimization, and prints the
# output if all agree. lli can only take features away from the host's, so llc also compiles the
# module for the cpus that this host may not be.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cat >"$folder/module"
for level in -O0 -O2; do
    for cpu in haswell skylake-avx512; do
        llc $level -mcpu=$cpu -filetype=null <"$folder/module"
    done
    for features in -sse3 -avx512f; do
        lli $level -mcpu=x86-64 -mattr=$features "$folder/module" >"$folder/output"
        [ ! -e "$folder/earlier" ] || diff "$folder/earlier" "$folder/output" >&2
        mv "$folder/output" "$folder/earlier"
    done
done
cat "$folder/earlier"
