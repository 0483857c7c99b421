#!/bin/sh
# usage: build.sh, in an empty folder. See ../packaged.rs for what it prints.
exec "$GENX_FRONT_ENDS/python/bin/python" "$(dirname "$0")/kernels.py"
