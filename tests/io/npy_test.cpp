#include "io/encoders.hpp"
#include "io/file_fixture.hpp"

namespace cudaops::test {
namespace {

using namespace std::string_literals;
using Npy = FileTest;

constexpr std::string_view kSixBytes = "\1\2\3\4\5\6";

TEST_F(Npy, LoadsEachVersion) {
    for (const char version : {'\1', '\2', '\3'}) {
        const cudaops_array a = load_npy(npy_file(npy_dictionary("|u1", "(2, 3)"), kSixBytes, version));
        EXPECT_TRUE(holds(a, CUDAOPS_UINT8, {2, 3}, {1, 2, 3, 4, 5, 6})) << int{version};
    }
}

TEST_F(Npy, LoadsFortranOrder) {
    const cudaops_array a = load_npy(npy_file(npy_dictionary("|i1", "(2, 3)", "True"), kSixBytes));
    EXPECT_TRUE(holds(a, CUDAOPS_INT8, {2, 3}, {1, 3, 5, 2, 4, 6}));
}

TEST_F(Npy, SwapsEachPartOfBigEndianData) {
    EXPECT_TRUE(
        holds(load_npy(npy_file(npy_dictionary(">i2", "(2,)"), "\1\2\xff\xfe")), CUDAOPS_INT16, {2}, {258, -2}));
    const std::string parts = big_endian(0x3fa00000, 4) + big_endian(0xc3960000, 4);
    EXPECT_TRUE(holds(load_npy(npy_file(npy_dictionary(">f4", "(2,)"), parts)), CUDAOPS_FLOAT32, {2}, {1.25, -300}));
    EXPECT_TRUE(holds(load_npy(npy_file(npy_dictionary(">c8", "()"), parts)), CUDAOPS_COMPLEX64, {}, {1.25, -300}));
}

TEST_F(Npy, TakesAnyNonzeroByteAsTrue) {
    EXPECT_EQ(read_bytes(load_npy(npy_file(npy_dictionary("|b1", "(3,)"), "\0\2\xff"s))), (Bytes{0, 1, 1}));
}

TEST_F(Npy, LoadsHeadersAsOtherWritersSpellThem) {
    for (const std::string& dictionary : {
             "{'descr':'<u1','fortran_order':False,'shape':(2,3)}"s,
             R"({"shape": (2, 3, ), "fortran_order": False, "descr": "u1"})"s,
             "{u'descr': u'=u1', u'fortran_order': False, u'shape': (2L, 3L), }   \n"s,
             " { 'descr' : 'uint8' ,\n\t'fortran_order' : False , 'shape' : [ 2 , 3 ] }\n"s,
             "{'descr': 'B', 'fortran_order': False, 'shape': (2, 3), }\0\0\0\n"s,
         }) {
        EXPECT_TRUE(holds(load_npy(npy_file(dictionary, kSixBytes)), CUDAOPS_UINT8, {2, 3}, {1, 2, 3, 4, 5, 6}))
            << dictionary;
    }
}

TEST_F(Npy, LoadsTheFirstOfSeveralArraysInOneFile) {
    const std::string one = npy_file(npy_dictionary("|u1", "(2,)"), "\7\10");
    EXPECT_TRUE(holds(load_npy(one + one), CUDAOPS_UINT8, {2}, {7, 8}));
}

TEST_F(Npy, RefusesEveryTruncation) {
    const std::string whole = npy_file(npy_dictionary("<i2", "(3,)"), kSixBytes);
    EXPECT_TRUE(refused(load_npy(""), "empty"));
    for (size_t length = 1; length < whole.size(); ++length) {
        EXPECT_TRUE(refused(load_npy(whole.substr(0, length)), "truncated")) << length;
    }
}

TEST_F(Npy, AllocatesNothingForDataThatIsNotThere) {
    const Growth peak = watch_peak_bytes();
    EXPECT_TRUE(refused(load_npy(npy_file(npy_dictionary("<f8", "(1000, 100000)"), kSixBytes)), "800000000 bytes"));
    EXPECT_EQ(peak.count(), 0);
}

TEST_F(Npy, SaysWhatAnUnsupportedDtypeIs) {
    for (const auto& [descr, cause] : {std::pair{"|O", "pickled"},
                                       {"<U3", "strings"},
                                       {"|S3", "strings"},
                                       {"<M8[ns]", "dates"},
                                       {"<f16", "long double"},
                                       {"<V2", "raw bytes"},
                                       {"<i3", "'<i3'"},
                                       {"", "dtype ''"}}) {
        EXPECT_TRUE(refused(load_npy(npy_file(npy_dictionary(descr, "(0,)"))), cause)) << descr;
    }
}

TEST_F(Npy, RefusesBadShapes) {
    for (const auto& [shape, cause] : {std::pair{"(-1,)", "negative"},
                                       {"(4294967296, 4294967296)", "overflows"},
                                       {"(99999999999999999999,)", "overflows"},
                                       {"(1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1)", "16 dimensions"},
                                       {"(2.5,)", "expected ')'"},
                                       {"(2 3)", "expected ')'"},
                                       {"(,)", "expected an integer"}}) {
        EXPECT_TRUE(refused(load_npy(npy_file(npy_dictionary("|u1", shape), kSixBytes)), cause)) << shape;
    }
}

TEST_F(Npy, RefusesBadDictionaries) {
    for (const auto& [dictionary, cause] : {
             std::pair{"{'descr': [('a', '<i4')], 'fortran_order': False, 'shape': (0,)}", "structured"},
             {"{'descr': '|u1', 'shape': (1,)}", "no 'fortran_order'"},
             {"{'descr': '|u1', 'descr': '|i1'}", "'descr' twice"},
             {"{'offset': 4}", "unknown key 'offset'"},
             {"{'fortran_order': 'F'}", "True or False at character 19"},
             {"{'descr\xff': 1}", "closing quote"},
             {"{'descr': '|u1', 'fortran_order': False, 'shape': (1,)} x", "nothing more"},
             {"{'descr': '|u1', 'fortran_order': False, 'shape': (1,)} \r", "CR LF"},
         }) {
        EXPECT_TRUE(refused(load_npy(npy_file(dictionary, kSixBytes)), cause)) << dictionary;
    }
}

TEST_F(Npy, LimitsTheHeader) {
    std::string dictionary = npy_dictionary("|u1", "()");
    dictionary.resize(10000, ' ');
    EXPECT_TRUE(holds(load_npy(npy_file(dictionary, "\5")), CUDAOPS_UINT8, {}, {5}));
    EXPECT_TRUE(refused(load_npy(npy_file(dictionary + " ", "\5")), "limit of 10000 bytes"));
    EXPECT_TRUE(refused(load_npy("\x93NUMPY\2\0\xff\xff\xff\xff"s), "4294967295 bytes is above the limit"));
}

TEST_F(Npy, SaysWhatAnotherKindOfFileIs) {
    EXPECT_TRUE(refused(load_npy("PK\3\4 and the rest"), ".npz"));
    EXPECT_TRUE(refused(load_npy("\x1f\x8b\x08 and the rest"), "gzip"));
    EXPECT_TRUE(refused(load_npy("\x80\4\x95 and the rest"), "pickle"));
    EXPECT_TRUE(refused(load_npy("1,2,3\n4,5,6\n"), "not a .npy file"));
    EXPECT_TRUE(refused(load_npy(npy_file(npy_dictionary("|u1", "()"), "\5", 4)), "version 4.0"));
}

TEST_F(Npy, SavesAViewInRowMajorOrder) {
    const std::string path = folder.file("größe 配列.npy");
    const std::array<int32_t, 2> swapped{1, 0};
    const cudaops_array view = cudaops_permute_dims(make(CUDAOPS_UINT8, {1, 3, 5, 2, 4, 6}, {2, 3}), swapped.data(), 2);
    ASSERT_TRUE(succeeded(cudaops_save_npy(path.c_str(), view)));
    std::string dictionary = "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 2), }";
    dictionary.resize(117, ' ');
    EXPECT_EQ(read_file(path), npy_file(dictionary + "\n", kSixBytes));
}

TEST_F(Npy, SavesAWeakScalar) {
    const std::string path = folder.file("scalar.npy");
    ASSERT_TRUE(succeeded(cudaops_save_npy(path.c_str(), cudaops_float(-2.5))));
    EXPECT_TRUE(holds(cudaops_load_npy(path.c_str()), CUDAOPS_FLOAT64, {}, {-2.5}));
}

TEST_F(Npy, RefusesToSaveBFloat16) {
    const cudaops_status status = cudaops_save_npy(folder.file("a.npy").c_str(), make(CUDAOPS_BFLOAT16, {1}));
    EXPECT_TRUE(failed(status, CUDAOPS_ERROR_DTYPE, {"save_npy", "bfloat16", "float32"}));
    EXPECT_EQ(files_in_folder(), 0);
}

}  // namespace
}  // namespace cudaops::test
