#!/usr/bin/env bash
# A bundle's commands. The name that this file is installed under picks one:
#   test [SUITE...]              core capi numpy java csharp examples, on every device present
#   sanitize [FILTER [TOOL...]]  the C ABI's tests on the GPU, under compute-sanitizer's memcheck and racecheck
#   demo [PHOTO [K]]
#   bench [OPTION...]
set -euo pipefail
shopt -s inherit_errexit

ROOT=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
BUILD=$ROOT
source "$ROOT/scripts/report.sh"
source "$ROOT/scripts/run.sh"

java_demo() { "$ROOT/java/run-example" "$@"; }
java_test() { "$ROOT/java/run-tests"; }
csharp_demo() { "$ROOT/csharp/run-example" "$@"; }
csharp_test() { "$ROOT/csharp/run-tests"; }

# add_language LANGUAGE RUNTIME
add_language() {
    if [[ ! -d $ROOT/$1 ]]; then
        leave_out "$1" "this bundle was made without it"
    elif ! command -v "$2" >/dev/null; then
        leave_out "$1" "put a $2 runtime on PATH"
    else
        LANGUAGES+=("$1")
    fi
}

LANGUAGES=()
case ${0##*/} in
test)
    check_names suite "${SUITES[*]}" "$@"
    if selected java "$@" || selected examples "$@"; then add_language java java; fi
    if selected csharp "$@" || selected examples "$@"; then add_language csharp dotnet; fi
    if selected numpy "$@" && ! have_numpy; then
        leave_out "the comparison with NumPy 2" "install numpy, scipy, pillow, pytest and pytest-xdist for python3"
    fi
    run_tests "$@"
    ;;
sanitize)
    export PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin CUDAOPS_DEVICE=${CUDAOPS_DEVICE:-cuda}
    # The sanitizer shows hidden GPUs to a child process, cannot follow one that forks or exits in mid-kernel, and
    # takes minutes over tests that launch one kernel many thousands of times.
    filter='-DeviceVariable.*:Process.*:*.AVeryLongChainCanBeReadOrDropped/*:*.ThousandsOfInputsAddUp/*'
    command -v compute-sanitizer >/dev/null || fail "compute-sanitizer, from the CUDA Toolkit, is not on PATH"
    [[ $(GTEST_FILTER=${1:-*} "$BUILD/bin/cudaops_tests" --gtest_list_tests) ]] || fail "no test matches '${1:-}'"
    tools=("${@:2}")
    ((${#tools[@]} > 0)) || tools=(memcheck racecheck)
    for tool in "${tools[@]}"; do
        # racecheck loses track of launches from several threads at once.
        [[ $tool == racecheck ]] && also=':Threads.*' || also=''
        export GTEST_FILTER=${1:-$filter$also}
        # Some tests make a driver call fail on purpose, to see how that is reported.
        step "$tool" run_gtest compute-sanitizer --tool "$tool" --error-exitcode 1 --report-api-errors no \
            "$BUILD/bin/cudaops_tests"
    done
    finish_steps tools
    ;;
demo)
    check_demo_arguments "$@"
    add_language java java
    add_language csharp dotnet
    run_demo "$@"
    ;;
bench) run_bench "$@" ;;
*) fail "run this as a bundle's test, sanitize, demo or bench" ;;
esac
report_left_out
