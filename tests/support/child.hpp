// Checks that need a process of their own: start-up, environment variables, fork and exit.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

namespace cudaops::test {

inline constexpr std::string_view kChildFlag = "--child";

// A function that this executable runs, in place of the tests, when it is started with "--child NAME". Define one
// at namespace scope. The function may use GoogleTest's assertions.
class ChildProgram {
public:
    ChildProgram(const char* name, void (*body)()) noexcept;

    // Starts a process with these "NAME=value" variables added. Succeeds if it exits in time with code 0, having
    // failed no assertion and printed nothing.
    [[nodiscard]] ::testing::AssertionResult run(std::vector<std::string> variables = {}) const;

    // Runs the named function in this process, and returns the exit code.
    static int run_here(std::string_view name);

private:
    const char* name_;
    void (*body_)();
    const ChildProgram* next_;
};

}  // namespace cudaops::test
