#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Greenline writes a file only through one of these, and only an OutputGuard makes one. Any thread may use it.
class OutputFile {
 public:
  using Writer = std::function<void(std::ostream&)>;

  const std::string& path() const { return path_; }

  // A crash, a full disk or an exception leaves an ordinary file as it was, except that a file with hard links is
  // overwritten in place, which a crash can interrupt. The file keeps its links, its mode and, where the system allows,
  // its owner. An open descriptor, a pipe or a device is written through. Throws DataError.
  void write(const Writer& writer) const;
  void write(std::string_view bytes) const;

 private:
  friend class OutputGuard;
  explicit OutputFile(std::string path) : path_(std::move(path)) {}

  std::string path_;
};

// Knows the inputs and the outputs of one piece of work. Claim every output before writing the first, so that a refusal
// leaves nothing half done. Only one thread at a time may use a guard.
class OutputGuard {
 public:
  explicit OutputGuard(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}

  // Throws UsageError if the path leads, by any spelling or link, to an input or to an output claimed before.
  OutputFile claim(const std::string& path);
  // Says whether claim() would refuse the path.
  bool protects(const std::string& path) const { return !objectionTo(path).empty(); }

 private:
  std::string objectionTo(const std::string& path) const;

  std::vector<std::string> inputs_;
  std::vector<std::string> outputs_;
};

}  // namespace greenline
