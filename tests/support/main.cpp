#include <gmock/gmock.h>

#include "support/child.hpp"

int main(int argc, char** argv) {
    ::testing::InitGoogleMock(&argc, argv);
    if (argc == 3 && argv[1] == cudaops::test::kChildFlag) return cudaops::test::ChildProgram::run_here(argv[2]);
    return RUN_ALL_TESTS();
}
