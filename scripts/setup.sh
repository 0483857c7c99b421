#!/bin/sh
# Installs what is missing on Debian.
# usage: setup.sh build [LLVM] | ocloc | clang | mlir | spirv | front-ends | bench | lint | test LLVM...
set -eu

debian() {
    missing=
    for package in "$@"; do
        dpkg-query -Wf '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing$missing" >&2
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get -qq update
    # Debian 12 has LLVM 22 only in its security archive, which a root from debootstrap lacks.
    if grep -q '^VERSION_CODENAME=bookworm' /etc/os-release && ! apt-cache show llvm-22 >/dev/null 2>&1; then
        echo "Adding Debian's security archive in /etc/apt/sources.list.d/bookworm-security.list" >&2
        echo 'deb http://deb.debian.org/debian-security bookworm-security main' |
            $as_root tee /etc/apt/sources.list.d/bookworm-security.list >/dev/null
        $as_root apt-get -qq update
    fi
    # dpkg reports every step of every package, which matters only if one fails.
    said=$($as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends $missing 2>&1) || {
        printf '%s\n' "$said" "Could not install$missing." >&2
        exit 1
    }
}

# usage: wheels FOLDER WHEEL...
wheels() {
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/$1
    shift
    [ ! -e "$prefix/installed" ] || return 0
    debian python3-venv
    echo "Installing $* into $prefix" >&2
    python3 -m venv --clear "$prefix"
    "$prefix/bin/pip" install --quiet "$@"
    touch "$prefix/installed"
}

spirv() {
    debian spirv-tools libvulkan1 mesa-vulkan-drivers ocl-icd-libopencl1 mlir-22-tools
    # Intel's OpenCL runtime for CPUs takes SPIR-V, and Debian's pocl does not.
    wheels opencl intel-opencl-rt==2026.2.1 intel-cmplr-lib-rt==2026.2.1
}

if ! command -v cargo >/dev/null; then
    echo "genx-lower needs Rust 1.95 or later, which Debian 12 does not package; install it with rustup" >&2
    exit 1
fi

case "$1" in
build)
    debian g++ ca-certificates "llvm-${2:-22}-dev"
    ;;
ocloc)
    debian g++ ca-certificates llvm-14-dev intel-opencl-icd libigc-tools
    ;;
clang)
    debian g++ ca-certificates llvm-22-dev clang-22
    ;;
mlir)
    debian g++ ca-certificates llvm-22-dev mlir-22-tools
    ;;
spirv)
    spirv
    ;;
front-ends)
    wheels front-ends/python halide==21.0.0 jax==0.10.2 jaxlib==0.10.2 ziglang==0.17.1
    "$(dirname "$0")/unstable.sh" "${XDG_CACHE_HOME:-$HOME/.cache}/genx-lower/front-ends/ispc" ispc bin/ispc
    ;;
bench)
    debian glslang-tools
    ;;
lint)
    wheels ruff ruff==0.17.8
    ;;
test)
    shift
    debian g++ ca-certificates python3 time cmake git intel-opencl-icd libigc-tools llvm-spirv-14 ocl-icd-opencl-dev \
        clang-22 lld-22 \
        $(printf 'llvm-%s-dev ' "$@") $(printf 'llvm-%s-tools ' "$@")
    spirv
    ;;
*)
    echo "setup.sh: there is nothing named $1 to install" >&2
    exit 2
    ;;
esac
