#include "core/base/hashes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/sha2.h>
#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <fstream>
#include <tuple>

#include "core/base/files.h"

namespace greenline {
namespace {

// Any write to a file, and any replacement of it, changes one of these.
auto stampOf(const std::string& path) {
  struct stat status {};
  stat(path.c_str(), &status);
  std::error_code ignored;
  return std::tuple(status.st_ino, status.st_size, status.st_ctime,
                    std::filesystem::last_write_time(pathOf(path), ignored));
}

}  // namespace

struct Sha256::State : sha256_ctx {};

Sha256::Sha256() : state_(std::make_unique<State>()) {
  sha256_init(state_.get());
}

Sha256::~Sha256() = default;

void Sha256::add(std::string_view bytes) {
  sha256_update(state_.get(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

std::string Sha256::finish() {
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
  sha256_digest(state_.get(), digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string hashOfBytes(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.finish();
}

std::string hashOfFile(const std::string& path, const Monitor& monitor) {
  constexpr std::size_t kChunkBytes = 1 << 20;
  std::error_code ignored;
  std::ifstream file;
  // A pipe or a device might never end.
  if (std::filesystem::is_regular_file(pathOf(path), ignored)) file.open(pathOf(path), std::ios::binary);
  Sha256 hash;
  std::string chunk(kChunkBytes, '\0');
  while (file.is_open() && file.good()) {
    monitor.throwIfCancelled();
    file.read(chunk.data(), kChunkBytes);
    hash.add({chunk.data(), static_cast<std::size_t>(file.gcount())});
  }
  if (!file.eof()) throw DataError(path + " is not a file that can be read. Check its name and its permissions.");
  return hash.finish();
}

std::string hashWhileReading(const std::string& path, const std::function<void()>& read, const Monitor& monitor) {
  const auto before = stampOf(path);
  read();
  std::string hash = hashOfFile(path, monitor);
  if (stampOf(path) != before)
    throw DataError(path + " changed while it was being read. Open it again once it is complete.");
  return hash;
}

}  // namespace greenline
