# shellcheck shell=bash
# Checks what a C programmer meets first: the headers, and the symbols that the library exports.

declared_symbols() {
    cc -E -P -I "$ROOT/capi/include" "$ROOT/capi/include/cudaops/cudaops.h" |
        sed -n 's/.*visibility("default")[^(]*\(cudaops_[a-z0-9_]*\)(.*/\1/p' | sort
}

# A symbol keeps its whole name unless it has one of our versions. Type A is the version's own entry.
exported_symbols() {
    nm --dynamic --defined-only "$BUILD/lib/libcudaops.so" |
        awk '$2 != "A" { if (!sub(/@@CUDAOPS_[0-9.]+$/, "", $3)) $3 = $3 " (unversioned)"; print $3 }' | sort
}

abi_test() {
    local header declared exported
    local flags=(-fsyntax-only -I "$ROOT/capi/include" -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Werror)
    for header in "$ROOT"/capi/include/cudaops/*.h; do
        cc -std=c99 -Wstrict-prototypes "${flags[@]}" -x c "$header"
        c++ -std=c++11 "${flags[@]}" -x c++ "$header"
    done

    declared=$(declared_symbols)
    exported=$(exported_symbols)
    diff --label declared --label exported -U0 <(echo "$declared") <(echo "$exported")
    echo "each header compiles alone as C99 and C++11; the library exports their $(wc -l <<<"$declared") functions only"
}
