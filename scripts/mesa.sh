#!/bin/sh
# usage: mesa.sh PROGRAM [ARGUMENT...]
# Unpacks Debian unstable's lavapipe if it is missing, and runs a test program with it. A Vulkan driver is loaded
# into the program, which therefore needs the loader and the libraries of Debian unstable too.
set -eu
folder=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/mesa
"$(dirname "$0")/unstable.sh" "$folder" mesa-vulkan-drivers
export GENX_VULKAN="$folder/root/usr/share/vulkan/icd.d/lvp_icd.json"
exec "$folder/bin/loader" --library-path "$folder/root/usr/lib/x86_64-linux-gnu" "$@"
