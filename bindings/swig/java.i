%{
#include "java_runtime.hpp"

#define CUDAOPS_RAISE(status, message) cudaops::bindings::raise(jenv, status, message)
%}

%javaconst(1);
%pragma(java) moduleclassmodifiers="final class"
%pragma(java) jniclassclassmodifiers="@SuppressWarnings(\"all\") final class"
%pragma(java) constantsmodifiers="interface"
%pragma(java) jniclasscode=%{
  static {
    NativeLoader.load();
  }
%}

/* A uint64_t crosses as the long that has its bits. */
%apply long long { uint64_t };

%define CROSSES_AS(PATTERN, JNI, WIRE, JAVA, CONVERSION)
%typemap(jni) PATTERN "JNI"
%typemap(jtype) PATTERN "WIRE"
%typemap(jstype) PATTERN "JAVA"
%typemap(javain) PATTERN "CONVERSION"
%typemap(freearg) PATTERN ""
%enddef

/* Text crosses as UTF-8 bytes, because JNI's own strings are not quite UTF-8. */
CROSSES_AS(const char*, jbyteArray, byte[], String, Text.encode($javainput))
%typemap(in) const char* (cudaops::bindings::ArrayCopy<char> text) {
    if (!text.read(jenv, $input)) return $null;
    $1 = text.data();
}
%typemap(out) const char* { $result = cudaops::bindings::to_bytes(jenv, $1); }
%typemap(javaout) const char* { return Text.decode($jnicall); }

/* A pointer and its count cross as one array, in which null is NULL. An index is four longs. */
%define LIST(PATTERN, JNI, JAVA, ELEMENT, WIDTH)
CROSSES_AS(PATTERN, JNI, JAVA, JAVA, $javainput)
%typemap(in) PATTERN (cudaops::bindings::ArrayCopy<ELEMENT> list) {
    if (!list.read(jenv, $input)) return $null;
    $1 = reinterpret_cast<$1_ltype>(list.data());
    $2 = list.size() / WIDTH;
}
%enddef
LIST((const int64_t* shape, int32_t ndim), jlongArray, long[], int64_t, 1)
LIST((const int32_t* axes, int32_t naxes), jintArray, int[], int32_t, 1)
LIST((const cudaops_array* arrays, int32_t count), jlongArray, long[], int64_t, 1)
LIST((const cudaops_index* indices, int32_t count), jlongArray, long[], int64_t, 4)

/* Host data crosses as a HostMemory: a part of a primitive array or of a direct buffer. */
CROSSES_AS(const void* data, jobject, HostMemory, HostMemory, $javainput)
%typemap(in) const void* data (cudaops::bindings::HostMemory memory) {
    if (!memory.open(jenv, $input) || !memory.copy_in(jenv)) return $null;
    $1 = memory.data();
}
CROSSES_AS((void* data, int64_t capacity_bytes), jobject, HostMemory, HostMemory, $javainput)
%typemap(in) (void* data, int64_t capacity_bytes) (cudaops::bindings::HostMemory memory) {
    if (!memory.open(jenv, $input)) return $null;
    $1 = memory.data();
    $2 = memory.size();
}
%typemap(argout) (void* data, int64_t capacity_bytes) { memory$argnum.copy_out(jenv); }
