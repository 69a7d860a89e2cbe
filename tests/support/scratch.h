#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/output/output_guard.h"

namespace greenline {

// Makes a temporary folder, and removes it afterwards with everything in it.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(std::string_view name) const;
  OutputFile output(std::string_view name) const { return OutputGuard({}).claim(path(name)); }
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace greenline
