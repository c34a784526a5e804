#include "io/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <tuple>
#include <utility>

#include "base/error.hpp"

namespace cudaops::io {
namespace {

constexpr int kMaxLinks = 40;
constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPrivateMode = 0600;
constexpr mode_t kPermissionBits = 0777;

}  // namespace

AtomicFile::Temporary::~Temporary() {
    if (!path.empty()) unlink(path.c_str());
}

AtomicFile::AtomicFile(const std::string& path) : name_(quote_path(path)) {
    if (path.empty()) fail_to_write(describe_errno(ENOENT));
    std::error_code error;
    target_ = std::filesystem::absolute(path, error);
    if (error) fail_to_write(error.message());
    follow_links();

    struct stat old{};
    if (stat(path.c_str(), &old) != 0) {
        check(errno == ENOENT);
        create_temporary(kNewFileMode);
        return;
    }
    if (S_ISDIR(old.st_mode)) fail_to_write(describe_errno(EISDIR));
    if (!S_ISREG(old.st_mode)) fail_to_write("it is not a regular file");
    // A rename asks nothing of the file that it replaces, so it would overwrite a read-only one.
    check(faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) == 0);
    create_temporary(kPrivateMode);
    // Only root may give a file away, so the group is set apart from the owner, and either may be refused.
    std::ignore = fchown(fileno(stream()), static_cast<uid_t>(-1), old.st_gid);
    check(fchmod(fileno(stream()), old.st_mode & kPermissionBits) == 0);
    std::ignore = fchown(fileno(stream()), old.st_uid, static_cast<gid_t>(-1));
}

void AtomicFile::write(std::span<const std::byte> bytes) {
    check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream()) == bytes.size());
}

void AtomicFile::commit() {
    check(std::fflush(stream()) == 0 && fsync(fileno(stream())) == 0);
    check(std::fclose(stream_.release()) == 0);
    check(std::rename(temporary_.path.c_str(), target_.c_str()) == 0);
    temporary_.path.clear();
    sync_folder();
}

void AtomicFile::fail_to_write(const std::string& cause) const {
    fail(Status::Io, "cannot write ", name_, ": ", cause);
}

void AtomicFile::check(bool succeeded) const {
    if (!succeeded) fail_to_write(describe_errno(errno));
}

/// Unlike std::filesystem::canonical, this also follows a link to a file that does not exist yet.
void AtomicFile::follow_links() {
    for (int links = 0; links <= kMaxLinks; ++links) {
        std::error_code not_a_link;
        const std::filesystem::path next = std::filesystem::read_symlink(target_, not_a_link);
        if (not_a_link) return;
        target_ = target_.parent_path() / next;
    }
    fail_to_write(describe_errno(ELOOP));
}

/// mkstemp would not do: only a mode given to open() is narrowed by the umask and the folder's default ACL.
void AtomicFile::create_temporary(mode_t mode) {
    std::random_device random;
    std::filesystem::path path = target_.parent_path() / text(".cudaops-", std::hex, random(), random(), ".tmp");
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    check(descriptor >= 0);
    temporary_.path = std::move(path);
    stream_ = adopt_descriptor(descriptor, "wb");
    check(stream_ != nullptr);
}

/// A folder that may not be read cannot be synced, and some file systems sync no folder (EINVAL).
void AtomicFile::sync_folder() const {
    const Stream folder = adopt_descriptor(open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC), "r");
    if (!folder || fsync(fileno(folder.get())) == 0 || errno == EINVAL) return;
    fail(Status::Io, name_, " was saved, but may not survive a crash: ", describe_errno(errno));
}

}  // namespace cudaops::io
