#!/bin/bash
# usage: source_test.sh BUILD COMPILER FLAG...
# Builds the module from its two source files, as docs/fortran.md says, and runs the tests on it.
set -euo pipefail
here=$(dirname "$(realpath "$0")") build=$1 compiler=("${@:2}")
root=$here/../.. folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# gcc finds gfortran's ISO_Fortran_binding.h by itself.
cc -c -I"$(dirname "$(realpath "$2")")/../include/flang" -I"$root/include" -I"$root/test" \
    -I"$build/generated" "$root/fortran/librng_glue.c" "$here/twin.c"
"${compiler[@]}" "$build/fortran/librng.f90" "$here"/{checks,{fills,arrays,streams,main}_test}.f90 \
    librng_glue.o twin.o -L"$build/src" -Wl,-rpath,"$build/src" -lrng -o test
./test cpu
