#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
# XLA would otherwise vectorize for the processor that it runs on.
XLA_FLAGS="--xla_dump_to=dump --xla_dump_hlo_as_text --xla_cpu_max_isa=SSE4_2" \
    exec "$GENX_FRONT_ENDS/python/bin/python" "$(dirname "$0")/kernels.py"
