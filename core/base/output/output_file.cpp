#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <random>

#include "core/base/error.h"
#include "core/base/output/destination.h"
#include "core/base/output/open_file.h"
#include "core/base/output/output_guard.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

// A draft lies beside its target, so that a rename can put it in place. It is removed unless that happens.
class Draft {
 public:
  Draft(const fs::path& target, mode_t mode)
      : path_(target.parent_path() / fmt::format(".greenline-{:08x}.tmp", std::random_device()())),
        file_(path_, O_WRONLY | O_CREAT | O_EXCL, mode) {}
  ~Draft() {
    if (!path_.empty()) unlink(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const OpenFile& file() const { return file_; }

  // Only root may give a file away, but its owner may choose any of their own groups.
  void takeOwnerAndMode(const FileStatus& old) const {
    const int draft = file_.descriptor();
    const bool sameGroup = fchown(draft, old.st_uid, old.st_gid) == 0 || fchown(draft, -1, old.st_gid) == 0;
    // Another group must not gain what the old one was allowed. Some file systems have no modes, and refuse this.
    const mode_t groupBits = sameGroup ? old.st_mode & S_IRWXG : (old.st_mode & S_IRWXO) << 3U;
    fchmod(draft, (old.st_mode & 07707U) | groupBits);
  }

  // Without both flushes, a power cut just after the rename can leave an empty file, or the old one.
  void renameTo(const fs::path& target) {
    file_.flushToDisk();
    fs::rename(path_, target);
    path_.clear();
    if (access(target.parent_path().c_str(), R_OK) == 0) OpenFile(target.parent_path(), O_RDONLY).flushToDisk();
  }

  // A rename would part a file from its hard links. The file first grows to its new size, so that a full disk is met
  // before any old byte is overwritten.
  void copyInto(const fs::path& target, off_t oldSize) const {
    const auto size = static_cast<off_t>(fs::file_size(path_));
    const OpenFile file(target, O_WRONLY);
    const auto copyFrom = [&](off_t start) {
      std::ifstream draft(path_, std::ios::binary);
      requireSuccess(draft.seekg(start).good() && lseek(file.descriptor(), start, SEEK_SET) == start);
      file.write([&](std::ostream& out) {
        for (std::istreambuf_iterator<char> byte(draft), end; byte != end; ++byte) out.put(*byte);
      });
    };
    try {
      if (size > oldSize) copyFrom(oldSize);
    } catch (const std::system_error&) {
      requireSuccess(ftruncate(file.descriptor(), oldSize) == 0);
      throw;
    }
    copyFrom(0);
    requireSuccess(ftruncate(file.descriptor(), size) == 0);
    file.flushToDisk();
  }

 private:
  fs::path path_;
  OpenFile file_;
};

void createFile(const fs::path& target, const OutputFile::Writer& writer) {
  Draft draft(target, 0666);
  draft.file().write(writer);
  draft.renameTo(target);
}

void replaceFile(const fs::path& target, const FileStatus& old, const OutputFile::Writer& writer) {
  // A rename needs only the folder's permission, and would pass over the file's own.
  if ((old.st_mode & S_IWUSR) == 0) throw std::system_error(std::make_error_code(std::errc::permission_denied));
  requireSuccess(access(target.c_str(), W_OK) == 0);
  Draft draft(target, 0600);
  draft.file().write(writer);
  if (old.st_nlink > 1) return draft.copyInto(target, old.st_size);
  draft.takeOwnerAndMode(old);
  draft.renameTo(target);
}

void writeTo(const Destination& destination, const OutputFile::Writer& writer) {
  if (destination.descriptor) return OpenFile(*destination.descriptor).write(writer);
  if (destination.alreadyOpen) return OpenFile(destination.path, O_WRONLY | O_APPEND).write(writer);
  FileStatus old{};
  if (stat(destination.path.c_str(), &old) != 0) {
    requireSuccess(errno == ENOENT);
    return createFile(destination.path, writer);
  }
  if (S_ISREG(old.st_mode)) return replaceFile(destination.path, old, writer);
  OpenFile(destination.path, O_WRONLY).write(writer);
}

}  // namespace

void OutputFile::write(const Writer& writer) const {
  try {
    writeTo(destinationOf(path_), writer);
  } catch (const std::system_error& error) {
    const bool full = error.code() == std::errc::no_space_on_device || error.code().value() == EDQUOT;
    throw DataError(fmt::format("{} cannot be written: {}. {}", path_, error.code().message(),
                                full ? "Free some space, or choose another disk." : "Choose another name or folder."));
  }
}

void OutputFile::write(std::string_view bytes) const {
  write([bytes](std::ostream& out) { out << bytes; });
}

}  // namespace greenline
