# shellcheck shell=bash
# What the gates share. Source it.
set -euo pipefail
# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

cd "$root"
work=$root/build/check

step() {
    echo "-- $*"
}

need_test_packages() {
    need_build_tools
    need_packages g++ libgmp-dev libgtest-dev
}

# build_tests PRESET: in build/check/PRESET. The outside vectors run in scripts/test alone.
build_tests() {
    build_in "$work/$1" all --preset "$1" -DTHIMBLE_EXAMPLES=OFF -DTHIMBLE_VECTORS=
}

# run_tests PRESET EFFORT [CTEST_OPTION...]: with EFFORT percent of the usual rounds.
run_tests() {
    THIMBLE_TEST_EFFORT=$2 ctest --test-dir "$work/$1" --parallel "$cores" --output-on-failure --no-tests=error \
        --label-exclude vectors "${@:3}"
}
