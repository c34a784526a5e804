#include "support/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "support/files.hpp"

namespace cudaops::test {
namespace {

constexpr unsigned kSecondsAllowed = 120;

const ChildProgram*& first_program() {
    static const ChildProgram* first = nullptr;
    return first;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1, nullptr);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

// Adds this process's variables, except those that `variables` already sets.
void inherit_environment(std::vector<std::string>& variables) {
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view variable = *entry;
        const std::string_view prefix = variable.substr(0, variable.find('=') + 1);
        const auto sets_it = [prefix](const std::string& other) { return other.starts_with(prefix); };
        if (std::ranges::none_of(variables, sets_it)) variables.emplace_back(variable);
    }
}

}  // namespace

ChildProgram::ChildProgram(const char* name, void (*body)()) noexcept
    : name_(name), body_(body), next_(std::exchange(first_program(), this)) {}

::testing::AssertionResult ChildProgram::run(std::vector<std::string> variables) const {
    const TempFolder folder;
    const std::string log = folder.file("output");
    std::vector<std::string> arguments = {std::filesystem::read_symlink("/proc/self/exe"), std::string(kChildFlag),
                                          name_};
    inherit_environment(variables);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments[0].c_str(), &actions, nullptr, null_terminated(arguments).data(),
                                  null_terminated(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) return ::testing::AssertionFailure() << name_ << " did not start: error " << error;

    int status = -1;
    waitpid(child, &status, 0);
    const std::string output = read_file(log);
    if (status == 0 && output.empty()) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << name_ << " ended with wait status " << status << ":\n" << output;
}

int ChildProgram::run_here(std::string_view name) {
    alarm(kSecondsAllowed);
    for (const ChildProgram* program = first_program(); program != nullptr; program = program->next_) {
        if (program->name_ != name) continue;
        program->body_();
        return ::testing::Test::HasFailure() ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    return EXIT_FAILURE;
}

}  // namespace cudaops::test
