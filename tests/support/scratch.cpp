#include "tests/support/scratch.h"

#include <fstream>
#include <random>
#include <sstream>

namespace greenline {

Scratch::Scratch() {
  std::random_device random;
  do {
    folder_ = std::filesystem::temp_directory_path() / ("greenline-test-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const {
  return (folder_ / name).string();
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << content;
  return path(name);
}

std::string Scratch::read(std::string_view name) const {
  std::ostringstream content;
  content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace greenline
