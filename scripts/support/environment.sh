# shellcheck shell=bash
# Sourced by the other scripts: moves to the repository's root and names what they share.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Tools that Debian lacks are installed here.
export RNG_CACHE=${RNG_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rng}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$CMAKE_BUILD_PARALLEL_LEVEL}
export CTEST_OUTPUT_ON_FAILURE=1
export CMAKE_GENERATOR=Ninja

# Prints the calling script's opening comment.
usage() {
    sed -n '2,/^[^#]/s/^# \?//p' "$script"
}

refuse() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

# With ccache, build folders that are configured after this share their objects.
share_objects() {
    if command -v ccache >/dev/null; then
        export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
        export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
    fi
}

# configure FOLDER OPTIONS... runs CMake quietly.
configure() {
    share_objects
    cmake -S . -B "$@" | sed -n 's/^-- rng: /rng: /p'
}

# install_beside_frameworks FOLDER PIP_ARGUMENTS... builds the Python package in FOLDER, and installs
# it in FOLDER/venv, which has PyTorch and JAX too.
install_beside_frameworks() {
    scripts/provide build frameworks
    share_objects
    "$RNG_CACHE/frameworks/bin/python" -m venv --clear --without-pip --system-site-packages "$1/venv"
    "$1/venv/bin/python" -m pip install -q . -Cbuild-dir="$1" -Ccmake.define.RNG_WERROR=ON "${@:2}"
}

has_gpu() {
    [[ -e /dev/kfd || -e /dev/nvidiactl || -e /dev/dxg ]]
}
