# shellcheck shell=bash
# Runs the examples, tests and benchmarks, in the source tree and in a bundle alike. It needs:
#   BUILD       the folder that holds bin/ and lib/
#   ROOT        the folder that holds tests/numpy and benchmarks/
#   LANGUAGES   the bindings at hand, each with the functions LANGUAGE_demo and LANGUAGE_test

SUITES=(core capi numpy java csharp examples)

# More processes than this would only wait for the one GPU.
JOBS=${CUDAOPS_TEST_JOBS:-$(($(nproc) < 8 ? $(nproc) : 8))}

export PYTHONUNBUFFERED=1 PYTHONDONTWRITEBYTECODE=1
if [[ ${CUDAOPS_TEST_DATA:-} ]]; then
    CUDAOPS_TEST_DATA=$(realpath -m "$CUDAOPS_TEST_DATA")
fi

# The device that CUDAOPS_DEVICE names, or else the CPU and any GPU.
devices() {
    if [[ ${CUDAOPS_DEVICE:-auto} != auto ]]; then
        echo "$CUDAOPS_DEVICE"
    elif [[ $(nvidia-smi --list-gpus 2>/dev/null) == GPU* ]]; then
        echo cpu cuda
    else
        echo cpu
    fi
}

c_demo() { "$BUILD/bin/quantize" "$@"; }

check_demo_arguments() {
    (($# <= 2)) || fail "demo takes a photo and a number of colours, and nothing more"
    [[ ${1:--} == - || -r $1 ]] || fail "cannot read the photo '$1'"
}

# run_demo [PHOTO [K]]
run_demo() {
    local language folder=${CUDAOPS_DEMO_DIR:-$BUILD/pictures}
    mkdir -p "$folder"
    for language in c "${LANGUAGES[@]}"; do
        say "the $language example"
        "${language}_demo" "${1:--}" "$folder/quantized-$language.png" "${2:-16}"
    done
}

# run_gtest COMMAND...: shares a GoogleTest program's tests among JOBS processes.
run_gtest() {
    seq 0 $((JOBS - 1)) | GTEST_TOTAL_SHARDS=$JOBS GTEST_BRIEF=${GTEST_BRIEF:-1} \
        xargs --max-procs="$JOBS" --replace=@shard@ env GTEST_SHARD_INDEX=@shard@ "$@"
}

core_test() { run_gtest "$BUILD/bin/cudaops_core_tests"; }

capi_test() { run_gtest "$BUILD/bin/cudaops_tests"; }

have_numpy() {
    "${PYTHON:-python3}" -c 'import numpy, scipy, PIL, pytest, xdist; assert int(numpy.__version__.split(".")[0]) >= 2' \
        2>/dev/null
}

numpy_test() {
    CUDAOPS_LIBRARY=$BUILD/lib/libcudaops.so \
        "${PYTHON:-python3}" -m pytest -q -ra -p no:cacheprovider -n "$JOBS" "$ROOT/tests/numpy"
}

# example_error LANGUAGE DEVICE PHOTO: runs an example, and prints the error that it reports.
example_error() {
    local report picture=$BUILD/pictures/test-$1.png
    rm -f "$picture"
    report=$(CUDAOPS_DEVICE=$2 "$1_demo" "$3" "$picture")
    [[ $report == "device: $2"* && -s $picture ]] || fail "the $1 example wrote no picture on $2; it printed: $report"
    sed -n 's/^error: \([0-9.]*\) .*/\1/p' <<<"$report"
}

# Every example, on every device, must be within 1% of the C example's error on the CPU.
examples_test() {
    local photo device language expected error photos=(-)
    if [[ ${CUDAOPS_TEST_DATA:-} ]]; then
        photos+=("$CUDAOPS_TEST_DATA/images/china.jpg")
    else
        say "CUDAOPS_TEST_DATA is not set, so the examples run on their computed picture only"
    fi
    mkdir -p "$BUILD/pictures"
    for photo in "${photos[@]}"; do
        expected=$(example_error c cpu "$photo")
        for device in $(devices); do
            for language in c "${LANGUAGES[@]}"; do
                error=$(example_error "$language" "$device" "$photo")
                echo "$language on $device, picture ${photo##*/}: error $error"
                awk -v a="$error" -v b="$expected" 'BEGIN { exit !(b > 0 && a >= 0.99 * b && a <= 1.01 * b) }' ||
                    fail "that is not within 1% of $expected"
            done
        done
    done
}

# run_tests [SUITE...]
run_tests() {
    local suite device
    for suite in "${SUITES[@]}"; do
        selected "$suite" "$@" || continue
        case $suite in
        java | csharp) selected "$suite" "" "${LANGUAGES[@]}" || continue ;;
        numpy) have_numpy || continue ;;
        core | examples | abi)
            step "$suite" "${suite}_test"
            continue
            ;;
        esac
        for device in $(devices); do
            CUDAOPS_DEVICE=$device step "$suite on $device" "${suite}_test"
        done
    done
    finish_steps suites
}

run_bench() { "${PYTHON:-python3}" "$ROOT/benchmarks/compare.py" --program "$BUILD/bin/cudaops_bench" "$@"; }
