# shellcheck shell=bash
# What the gates share. Source it.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

cd "$root"
work=$root/build/check

# Under a sanitizer IFMA takes half of the time to compile, which is wasted on a CPU that cannot run it.
# shellcheck disable=SC2034 # for the gates
ifma_if_usable=-DTHIMBLE_IFMA=$(grep -qsw avx512ifma /proc/cpuinfo && echo ON || echo OFF)

step() {
    echo "-- $*"
}

# run_parts FUNCTION...: runs them all, each until its first failure, and fails if any did.
run_parts() {
    local part status failed=()
    for part in "$@"; do
        step "${part//_/ }"
        set +e # a test of the status, with || or if, would turn -e off inside the part too
        (set -e && "$part")
        status=$?
        set -e
        [ $status -eq 0 ] || failed+=("$part")
    done
    [ ${#failed[@]} -eq 0 ] || die "these parts failed: ${failed[*]}"
}

need_test_packages() {
    need_build_tools
    need_packages g++ libgmp-dev libgtest-dev
}

# build_tests PRESET "CURVE;..." "TOY_CURVE;..." [CMAKE_OPTION...]: in build/check/PRESET.
# The curves of a family run the same templates, so a gate takes at most one of each. scripts/test takes all.
build_tests() {
    build_in "$work/$1" all --preset "$1" -DTHIMBLE_EXAMPLES=OFF -DTHIMBLE_CURVES="$2" -DTHIMBLE_TOY_CURVES="$3" \
        "${@:4}"
}

# run_tests PRESET EFFORT [CTEST_OPTION...]: with EFFORT percent of the usual rounds, and no outside vectors.
run_tests() {
    THIMBLE_TEST_EFFORT=$2 ctest --test-dir "$work/$1" --parallel "$cores" --output-on-failure --no-tests=error \
        --label-exclude vectors "${@:3}"
}

# run_tests_except PRESET EFFORT PATTERN: CTest leaves out nothing if a pattern has over nine groups, so it gets names.
run_tests_except() {
    local names
    names=$(ctest --test-dir "$work/$1" --show-only | sed -n 's/^ *Test *#[0-9]*: //p' | grep -E "$3" | paste -sd'|')
    run_tests "$1" "$2" --exclude-regex "^($names)$"
}

# Installs the library that scripts/test builds, with every curve, unless THIMBLE_PREFIX names one. Sets `prefix`, and
# the variables by which builds and programs find it.
installed_library() {
    prefix=${THIMBLE_PREFIX:-$work/installed}
    [ -n "${THIMBLE_PREFIX-}" ] || one_at_a_time install_release
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig CMAKE_PREFIX_PATH=$prefix LD_LIBRARY_PATH=$prefix/lib
}

install_release() {
    need_test_packages
    need_packages pkg-config
    one_at_a_time build release thimble thimble_static
    cmake --install "$root/build/release" --prefix "$prefix" >/dev/null
}
