#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/monitor.h"

namespace greenline {

// Every hash is a SHA-256 in hexadecimal.

// Maps each data file's path to its hash.
using Hashes = std::map<std::string, std::string>;

class Sha256 {
 public:
  Sha256();
  ~Sha256();

  void add(std::string_view bytes);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

std::string hashOfBytes(std::string_view bytes);
// Throws DataError if the file cannot be read.
std::string hashOfFile(const std::string& path, const Monitor& monitor = {});
// Calls `read`, which opens the file by itself, and returns the hash of what it saw. Throws DataError if the file was
// written to or replaced meanwhile.
std::string hashWhileReading(const std::string& path, const std::function<void()>& read, const Monitor& monitor);

}  // namespace greenline
