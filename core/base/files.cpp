#include "core/base/files.h"

namespace greenline {

namespace fs = std::filesystem;

fs::path pathOf(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string textOf(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

bool isSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return fs::equivalent(pathOf(first), pathOf(second), ignored);
}

}  // namespace greenline
