# shellcheck shell=bash
# Messages, and the record of which steps passed, failed or were left out.

LEFT_OUT=()
FAILED=()
PASSED=0

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# leave_out WHAT REMEDY: goes on without something, unless CUDAOPS_REQUIRE_ALL=1.
leave_out() {
    [[ ${CUDAOPS_REQUIRE_ALL:-} != 1 ]] || fail "CUDAOPS_REQUIRE_ALL=1 forbids leaving out $1: $2"
    LEFT_OUT+=("$1: $2")
}

report_left_out() {
    local item
    for item in "${LEFT_OUT[@]}"; do
        say "left out $item"
    done
}

# selected NAME [CHOICE...]: whether NAME is among the choices. No choices at all means everything.
selected() { (($# == 1)) || [[ " ${*:2} " == *" $1 "* ]]; }

# check_names KIND "KNOWN..." [NAME...]
check_names() {
    local name
    for name in "${@:3}"; do
        selected "$name" "$2" || fail "there is no $1 '$name'; choose from: $2"
    done
}

# step TITLE COMMAND...: runs a command, records how it ended, and goes on.
# Never call it in a condition, where bash would ignore failures inside the command.
step() {
    local status started=$SECONDS
    say "$1"
    set +e
    (
        set -e
        "${@:2}"
    )
    status=$?
    set -e
    if ((status == 0)); then
        say "$1: passed in $((SECONDS - started)) s"
        PASSED=$((PASSED + 1))
    else
        say "$1: FAILED"
        FAILED+=("$1")
    fi
}

# finish_steps KIND: prints the totals, and exits if a step failed.
finish_steps() {
    local title
    echo "$1: $PASSED passed, ${#FAILED[@]} failed"
    ((${#FAILED[@]} > 0)) || return 0
    report_left_out
    for title in "${FAILED[@]}"; do
        say "FAILED: $title"
    done
    exit 1
}
