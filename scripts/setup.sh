#!/bin/sh
# Installs what is missing on Debian.
# usage: setup.sh build [LLVM] | ocloc | clang | mlir | spirv | test
set -eu

debian() {
    missing=
    for package in "$@"; do
        dpkg-query -Wf '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
}

# Intel's OpenCL runtime for CPUs, which takes SPIR-V; Debian's pocl does not.
opencl() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/opencl
    [ ! -e "$prefix/installed" ] || return 0
    debian python3-venv
    python3 -m venv "$prefix"
    "$prefix/bin/pip" install --quiet intel-opencl-rt==2026.2.1 intel-cmplr-lib-rt==2026.2.1
    touch "$prefix/installed"
}

# The SPIR-V translator for LLVM 19. Debian 13 has it; for Debian 12 it comes from conda-forge.
translator() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/translator
    [ ! -x "$prefix/bin/llvm-spirv-19" ] || return 0
    if apt-cache show llvm-spirv-19 >/dev/null 2>&1; then
        debian llvm-spirv-19
    fi
    if found=$(command -v llvm-spirv-19); then
        mkdir -p "$prefix/bin"
        ln -sf "$found" "$prefix/bin/"
    elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
        "$conda" create --yes --quiet --prefix "$prefix" --channel conda-forge llvm-spirv-19
    else
        echo "The tests need llvm-spirv-19. Put it on the PATH, or install micromamba or conda," \
            "with which this script gets it from conda-forge." >&2
        exit 1
    fi
}

spirv() {
    debian spirv-tools libvulkan1 mesa-vulkan-drivers ocl-icd-libopencl1 mlir-22-tools
    opencl
}

if ! command -v cargo >/dev/null; then
    echo "genx-lower needs Rust 1.95 or later, which Debian 12 does not package; install it with rustup" >&2
    exit 1
fi

case "$1" in
build)
    debian g++ "llvm-${2:-22}-dev"
    ;;
ocloc)
    debian g++ llvm-14-dev intel-opencl-icd libigc-tools
    ;;
clang)
    debian g++ llvm-22-dev clang-22
    ;;
mlir)
    debian g++ llvm-22-dev mlir-22-tools
    ;;
spirv)
    spirv
    ;;
test)
    spirv
    debian g++ python3 time cmake git \
        llvm-14-dev llvm-14-tools llvm-19-dev llvm-19-tools llvm-22-dev llvm-22-tools \
        intel-opencl-icd libigc-tools mlir-22-tools clang-22
    translator
    ;;
esac
