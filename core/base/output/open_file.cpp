#include "core/base/output/open_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <vector>

namespace greenline {
namespace {

// A file stream can neither use an open descriptor nor say why a write failed.
class DescriptorBuffer : public std::streambuf {
 public:
  explicit DescriptorBuffer(int descriptor) : descriptor_(descriptor) { setp(bytes_.data(), &bytes_.back()); }

 protected:
  int_type overflow(int_type byte) override {
    sync();
    return traits_type::eq_int_type(byte, traits_type::eof()) ? 0 : sputc(traits_type::to_char_type(byte));
  }

  int sync() override {
    for (const char* next = pbase(); next < pptr();) {
      const ssize_t written = ::write(descriptor_, next, pptr() - next);
      requireSuccess(written >= 0 || errno == EINTR);
      if (written > 0) next += written;
    }
    setp(pbase(), epptr());
    return 0;
  }

 private:
  int descriptor_;
  std::vector<char> bytes_ = std::vector<char>(1 << 16);
};

}  // namespace

void requireSuccess(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

OpenFile::OpenFile(const std::filesystem::path& path, int flags, mode_t mode)
    : descriptor_(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {
  requireSuccess(descriptor_ >= 0);
}

OpenFile::OpenFile(int descriptor) : descriptor_(fcntl(descriptor, F_DUPFD_CLOEXEC, 0)) {
  requireSuccess(descriptor_ >= 0);
}

OpenFile::~OpenFile() {
  close(descriptor_);
}

void OpenFile::write(const std::function<void(std::ostream&)>& writer) const {
  DescriptorBuffer buffer(descriptor_);
  std::ostream out(&buffer);
  // Otherwise the stream would swallow what the buffer throws.
  out.exceptions(std::ios::badbit);
  writer(out);
  out.flush();
}

void OpenFile::flushToDisk() const {
  // Some file systems cannot be synced, and lose nothing by it.
  requireSuccess(fsync(descriptor_) == 0 || errno == EINVAL || errno == ENOTSUP);
}

}  // namespace greenline
